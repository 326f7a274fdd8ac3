#include "machines/coco3/Keyboard.h"

#include <algorithm>
#include <array>

namespace parlor::coco3 {

namespace {

enum Code : u8 { Up = 27, Down, Left, Right, Space, Enter = 48, Clear, Break, Alt, Ctrl, F1, F2, Shift };

/// By code, what each key types without and with SHIFT. A blank other than the space bar's is nothing.
constexpr std::string_view plainCharacters = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ^    0123456789:;,-./";
constexpr std::string_view shiftedCharacters = "                           _[ ]  !\"#$%&'()*+<=>? \\";

} // namespace

std::vector<Key> keyTable() {
    std::vector<Key> keys;
    int row = 0;
    const auto named = [&](int code, std::vector<std::string_view> names, std::string_view label, double width = 1) {
        keys.push_back({code, std::move(names), label, row, width, code == Shift || code == Ctrl || code == Alt});
    };
    // Labels of several characters show what SHIFT types, after a blank.
    const auto typing = [&](std::initializer_list<std::string_view> labels) {
        for (const std::string_view label : labels)
            named(static_cast<int>(plainCharacters.find(label.front())), {label.substr(0, 1)}, label);
    };

    typing({"1 !", "2 \"", "3 #", "4 $", "5 %", "6 &", "7 '", "8 (", "9 )", "0", ": *", "- ="});
    named(Break, {"BREAK", "ESC"}, "BREAK", 2);
    named(Up, {"UP"}, "↑");
    ++row;
    named(Alt, {"ALT"}, "ALT");
    typing({"Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "@"});
    named(Clear, {"CLEAR"}, "CLEAR", 1.5);
    named(Left, {"LEFT", "BACKSPACE"}, "←");
    named(Right, {"RIGHT"}, "→");
    ++row;
    named(Ctrl, {"CTRL"}, "CTRL", 1.5);
    typing({"A", "S", "D", "F", "G", "H", "J", "K", "L", "; +"});
    named(Enter, {"ENTER", "RETURN"}, "ENTER", 2.5);
    named(Down, {"DOWN"}, "↓");
    ++row;
    named(Shift, {"SHIFT"}, "SHIFT", 2);
    typing({"Z", "X", "C", "V", "B", "N", "M", ", <", ". >", "/ ?"});
    named(F1, {"F1"}, "F1");
    named(F2, {"F2"}, "F2");
    ++row;
    named(Space, {"SPACE"}, "SPACE", 9);

    for (const auto& [sign, name] : {std::pair<std::string_view, std::string_view>{"@", "AT"},
                                     {":", "COLON"},
                                     {";", "SEMICOLON"},
                                     {",", "COMMA"},
                                     {"-", "MINUS"},
                                     {".", "PERIOD"},
                                     {"/", "SLASH"}})
        for (Key& key : keys)
            if (key.names.front() == sign)
                key.names.push_back(name);
    return keys;
}

Keystrokes keystrokesFor(HostKey key, bool lowerCaseMode) {
    constexpr std::array<std::pair<HostKey, Code>, 14> special{{
        {U' ', Space},
        {hostKey::enter, Enter},
        {hostKey::backspace, Left},
        {hostKey::del, Left},
        {hostKey::escape, Break},
        {hostKey::home, Clear},
        {hostKey::up, Up},
        {hostKey::down, Down},
        {hostKey::left, Left},
        {hostKey::right, Right},
        {hostKey::function(1), F1},
        {hostKey::function(2), F2},
        {hostKey::function(3), Ctrl},
        {hostKey::function(4), Alt},
    }};
    for (const auto& [host, code] : special)
        if (host == key)
            return {{code}};
    if (key < U'!' || key > U'z')
        return {};
    const bool lower = key >= U'a';
    const auto character = static_cast<char>(lower ? key - U'a' + U'A' : key);
    if (const std::size_t code = plainCharacters.find(character); code != std::string_view::npos) {
        const bool capital = lowerCaseMode && key >= U'A' && key <= U'Z';
        return {capital ? Chord{Shift, static_cast<int>(code)} : Chord{static_cast<int>(code)}};
    }
    if (const std::size_t code = shiftedCharacters.find(character); code != std::string_view::npos)
        return {{Shift, static_cast<int>(code)}};
    return {};
}

} // namespace parlor::coco3
