#include "machines/assembler/Macro.h"

#include "machines/core/BadInput.h"
#include "machines/core/Text.h"

namespace parlor::assembler {

namespace {

struct Replacement {
    std::string_view text;
    /// How much of the line it replaces; 0 if there is no parameter here.
    std::size_t length = 0;
};

struct Call {
    const Macro& macro;
    std::string_view operand;
    std::vector<std::string_view> arguments;
    std::string count;
    std::string serial;

    std::string_view argument(std::size_t number) const {
        if (number == 0)
            return macro.name;
        return number <= arguments.size() ? arguments[number - 1] : std::string_view();
    }

    Replacement replacementAt(std::string_view text) const {
        if (text.starts_with('{')) {
            const std::size_t close = text.substr(0, 4).find('}');
            const auto number =
                close == std::string_view::npos ? std::nullopt : parseInteger(text.substr(1, close - 1));
            return number ? Replacement{argument(static_cast<std::size_t>(*number)), close + 1} : Replacement{};
        }
        if (text.size() < 2 || text[0] != '\\')
            return {};
        switch (text[1]) {
        case '*': return {operand, 2};
        case '#': return {count, 2};
        case '@': return {serial, 2};
        default: break;
        }
        if (text[1] >= '0' && text[1] <= '9')
            return {argument(static_cast<std::size_t>(text[1] - '0')), 2};
        Replacement longest;
        for (std::size_t index = 0; index < macro.parameters.size(); ++index)
            if (const std::string& name = macro.parameters[index];
                text.substr(1).starts_with(name) && name.size() >= longest.length)
                longest = {argument(index + 1), name.size() + 1};
        return longest;
    }
};

} // namespace

std::vector<std::string> Macro::expand(std::string_view operand, int serial) const {
    Call call{*this, operand, splitOperands(operand), {}, std::to_string(serial)};
    call.count = std::to_string(call.arguments.size());
    std::vector<std::string> lines;
    std::size_t total = 0;
    for (std::string_view rest : body) {
        std::string& line = lines.emplace_back();
        while (!rest.empty() && line.size() <= limit::lineLength) {
            const Replacement found = call.replacementAt(rest);
            line += found.length > 0 ? found.text : rest.substr(0, 1);
            rest.remove_prefix(std::max<std::size_t>(found.length, 1));
        }
        total += line.size();
        if (total > limit::fileBytes)
            throw BadInput("the macro expands to more than {} MB", limit::fileBytes >> 20);
    }
    return lines;
}

} // namespace parlor::assembler
