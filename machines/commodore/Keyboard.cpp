#include "machines/commodore/Keyboard.h"

#include <algorithm>

namespace parlor::commodore {

namespace {

using Matrix = std::array<std::string_view, KeyMatrix::keyCount>;

// clang-format off
constexpr Matrix c64Matrix{
    "DEL", "RETURN", "RIGHT", "F7",   "F1",     "F3", "F5",     "DOWN",
    "3",   "W",      "A",     "4",    "Z",      "S",  "E",      "LSHIFT",
    "5",   "R",      "D",     "6",    "C",      "F",  "T",      "X",
    "7",   "Y",      "G",     "8",    "B",      "H",  "U",      "V",
    "9",   "I",      "J",     "0",    "M",      "K",  "O",      "N",
    "+",   "P",      "L",     "-",    ".",      ":",  "@",      ",",
    "£",   "*",      ";",     "HOME", "RSHIFT", "=",  "↑",      "/",
    "1",   "←",      "CTRL",  "2",    "SPACE",  "C=", "Q",      "STOP"};
constexpr Matrix vic20Matrix{
    "1",     "3",      "5", "7", "9", "+", "£",      "DEL",
    "←",     "W",      "R", "Y", "I", "P", "*",      "RETURN",
    "CTRL",  "A",      "D", "G", "J", "L", ";",      "RIGHT",
    "STOP",  "LSHIFT", "X", "V", "N", ",", "/",      "DOWN",
    "SPACE", "Z",      "C", "B", "M", ".", "RSHIFT", "F1",
    "C=",    "S",      "F", "H", "K", ":", "=",      "F3",
    "Q",     "E",      "T", "U", "O", "@", "↑",      "F5",
    "2",     "4",      "6", "8", "0", "-", "HOME",   "F7"};

/// The rows from the top, by each key's first name.
constexpr std::array<std::array<std::string_view, 17>, 5> keyRows{{
    {"←", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "+", "-", "£", "HOME", "DEL", "F1"},
    {"CTRL", "Q", "W", "E", "R", "T", "Y", "U", "I", "O", "P", "@", "*", "↑", "RESTORE", "F3"},
    {"STOP", "A", "S", "D", "F", "G", "H", "J", "K", "L", ":", ";", "=", "RETURN", "F5"},
    {"C=", "LSHIFT", "Z", "X", "C", "V", "B", "N", "M", ",", ".", "/", "RSHIFT", "DOWN", "RIGHT", "F7"},
    {"SPACE"}}};
// clang-format on

/// The keys that have more names than one, or more than a plain cap.
std::vector<Key> specialKeys() {
    return {{.names = {"←", "LEFTARROW", "BACKARROW", "_"}},
            {.names = {"↑", "UPARROW", "^"}},
            {.names = {"£", "POUND"}},
            {.names = {"+", "PLUS"}},
            {.names = {"-", "MINUS"}},
            {.names = {"*", "STAR", "ASTERISK"}},
            {.names = {"/", "SLASH"}},
            {.names = {"=", "EQUALS"}},
            {.names = {":", "COLON"}},
            {.names = {";", "SEMICOLON"}},
            {.names = {",", "COMMA"}},
            {.names = {".", "PERIOD"}},
            {.names = {"@", "AT"}},
            {.names = {"HOME", "CLR"}},
            {.names = {"DEL", "DELETE", "INST", "BACKSPACE"}},
            {.names = {"CTRL", "CONTROL"}, .width = 1.5, .modifier = true},
            {.names = {"RESTORE"}, .width = 1.5},
            {.names = {"STOP", "RUN/STOP", "RUNSTOP"}, .label = "RUN/STOP", .width = 2},
            {.names = {"RETURN", "ENTER"}, .width = 2},
            {.names = {"C=", "COMMODORE", "CBM"}, .modifier = true},
            {.names = {"LSHIFT", "SHIFT"}, .label = "SHIFT", .width = 1.5, .modifier = true},
            {.names = {"RSHIFT"}, .label = "SHIFT", .width = 1.5, .modifier = true},
            {.names = {"DOWN"}, .label = "⇅"},
            {.names = {"RIGHT"}, .label = "⇄"},
            {.names = {"SPACE"}, .width = 9}};
}

/// restoreKey for a name that is not in the matrix.
int codeOf(Model model, std::string_view name) {
    const Matrix& matrix = model == Model::C64 ? c64Matrix : vic20Matrix;
    return static_cast<int>(std::ranges::find(matrix, name) - matrix.begin());
}

std::vector<Key> makeKeyTable(Model model) {
    const std::vector<Key> special = specialKeys();
    std::vector<Key> keys;
    for (std::size_t row = 0; row < keyRows.size(); ++row) {
        for (const std::string_view name : keyRows[row]) {
            if (name.empty())
                break;
            const auto found = std::ranges::find(special, name, [](const Key& key) { return key.names.front(); });
            Key key = found != special.end() ? *found : Key{.names = {name}};
            key.code = codeOf(model, name);
            key.label = key.label.empty() ? name : key.label;
            key.row = static_cast<int>(row);
            keys.push_back(key);
        }
    }
    return keys;
}

struct Binding {
    HostKey host;
    std::string_view key;
    std::string_view with = {};
};

constexpr std::string_view shift = "LSHIFT";
constexpr Binding bindings[] = {
    {U' ', "SPACE"},
    {U'!', "1", shift},
    {U'"', "2", shift},
    {U'#', "3", shift},
    {U'$', "4", shift},
    {U'%', "5", shift},
    {U'&', "6", shift},
    {U'\'', "7", shift},
    {U'(', "8", shift},
    {U')', "9", shift},
    {U'[', ":", shift},
    {U']', ";", shift},
    {U'<', ",", shift},
    {U'>', ".", shift},
    {U'?', "/", shift},
    {U'π', "↑", shift},
    {U'^', "↑"},
    {U'_', "←"},
    {U'\\', "£"},
    {U'`', "C="},
    {hostKey::enter, "RETURN"},
    {hostKey::backspace, "DEL"},
    {hostKey::del, "DEL"},
    {hostKey::insert, "DEL", shift},
    {hostKey::tab, "CTRL"},
    {hostKey::escape, "STOP"},
    {hostKey::pageUp, "RESTORE"},
    {hostKey::pageDown, "RESTORE", "STOP"},
    {hostKey::home, "HOME"},
    {hostKey::end, "HOME", shift},
    {hostKey::right, "RIGHT"},
    {hostKey::left, "RIGHT", shift},
    {hostKey::down, "DOWN"},
    {hostKey::up, "DOWN", shift},
    {hostKey::function(1), "F1"},
    {hostKey::function(2), "F1", shift},
    {hostKey::function(3), "F3"},
    {hostKey::function(4), "F3", shift},
    {hostKey::function(5), "F5"},
    {hostKey::function(7), "F7"},
    {hostKey::function(8), "F7", shift},
};

} // namespace

const std::vector<Key>& keyTable(Model model) {
    static const std::vector<Key> c64 = makeKeyTable(Model::C64);
    static const std::vector<Key> vic20 = makeKeyTable(Model::Vic20Ntsc);
    return model == Model::C64 ? c64 : vic20;
}

std::vector<KeyHelp> keyHelp() {
    return {{PARLOR_TR("Esc"), PARLOR_TR("RUN/STOP")},
            {PARLOR_TR("Page Up"), PARLOR_TR("RESTORE")},
            {PARLOR_TR("Page Down"), PARLOR_TR("RUN/STOP with RESTORE: back to the prompt")},
            {PARLOR_TR("Home, End"), PARLOR_TR("HOME, CLR")},
            {PARLOR_TR("Tab, `"), PARLOR_TR("CTRL, the Commodore key")},
            {PARLOR_TR("^ _ \\"), PARLOR_TR("↑ ← £")}};
}

Keystrokes keystrokesFor(Model model, HostKey key) {
    for (const Binding& binding : bindings) {
        if (binding.host != key)
            continue;
        if (binding.with.empty())
            return {{codeOf(model, binding.key)}};
        return {{codeOf(model, binding.with), codeOf(model, binding.key)}};
    }
    const int code = key < hostKey::up ? codeOf(model, upperCase(toUtf8(key))) : restoreKey;
    return code == restoreKey ? Keystrokes{} : Keystrokes{{code}};
}

} // namespace parlor::commodore
