#include "tests/outside/testprogs/TestList.h"

#include "machines/base/BadInput.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace parlor::testprogs {

namespace {

struct Option {
    std::string_view name;
    std::string_view key;
    std::string_view value;
};

constexpr Option knownOptions[] = {
    {"vicii-pal", "video", "pal"},     {"vicii-ntsc", "video", "ntsc"}, {"vicii-ntscold", "video", "ntsc"},
    {"vicii-ntscold", "ntsc", "r56a"}, {"cia-old", "cia", "6526"},      {"cia-new", "cia", "8521"},
    {"sid-old", "sid", "6581"},        {"sid-new", "sid", "8580"},      {"vic20-unexp", "memory", "none"},
    {"vic20-8k", "memory", "8k"},      {"vicii-new", "pal", "8565"},
};

std::vector<std::string> fieldsOf(std::string_view line, char separator) {
    std::vector<std::string> fields;
    std::istringstream stream{std::string(line)};
    for (std::string field; std::getline(stream, field, separator);)
        fields.push_back(field);
    return fields;
}

} // namespace

bool Entry::has(std::string_view option) const {
    return std::find(options.begin(), options.end(), option) != options.end();
}

std::string Entry::name() const {
    std::string text = folder + program;
    for (const std::string& option : options) {
        if (option.find(':') == std::string::npos || option.starts_with("mount"))
            text += "," + option;
    }
    return text;
}

std::string Entry::mounted(std::string_view option) const {
    const auto found = std::ranges::find_if(options, [&](const std::string& one) { return one.starts_with(option); });
    return found == options.end() ? "" : found->substr(found->find(':') + 1);
}

std::string Entry::file() const {
    const std::string cartridge = mounted("mountcrt");
    return !cartridge.empty() ? cartridge : !program.empty() ? program : mounted("mount");
}

Setup Entry::setup() const {
    Setup result{.settings = {{"exitcode", "on"}, {"video", "pal"}, {"cia", "8521"}, {"sid", "8580"}}, .roms = roms};
    for (const Option& option : knownOptions) {
        if (has(option.name))
            result.settings.set(option.key, option.value);
    }
    return result;
}

Bytes readFile(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    std::ostringstream contents;
    if (!(contents << file.rdbuf()))
        throw BadInput("cannot read {}", path);
    return toBytes(asBytes(contents.str()));
}

std::vector<Entry> readTestList(const std::string& path, const MachineType& machine) {
    std::vector<Entry> entries;
    const std::string text = decodeTextFile(readFile(path));
    for (const std::string_view line : splitLines(text)) {
        const auto fields = fieldsOf(trimmed(line), ',');
        if (fields.size() < 4 || !fields[0].starts_with("../") ||
            (fields[2] != "exitcode" && fields[2] != "screenshot"))
            continue;
        Entry entry{.machine = &machine,
                    .folder = fields[0].substr(3) + (fields[0].ends_with('/') ? "" : "/"),
                    .program = fields[1],
                    .byScreenshot = fields[2] == "screenshot",
                    .cycleLimit = parseInteger(fields[3]).value_or(0),
                    .options = {fields.begin() + 4, fields.end()}};
        entry.suite = entry.folder.starts_with("general/Lorenz") ? "Lorenz" : fieldsOf(entry.folder, '/').front();
        if (machine.id == "vic20" && entry.suite != "VIC20")
            entry.suite += " on the VIC-20";
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace parlor::testprogs
