#include "tests/machines/hp41cx/rig/Rig.h"

#include "machines/hp41cx/Display.h"
#include "machines/hp41cx/Keyboard.h"

#include <fmt/format.h>
#include <fstream>
#include <sstream>

namespace parlor::test {

using namespace hp41cx;

Setup withChosenSystem(Setup setup) {
    static const std::optional<Rom> chosen = []() -> std::optional<Rom> {
        const char* path = std::getenv("PARLOR_HP41_SYSTEM");
        if (path == nullptr)
            return {};
        std::ostringstream bytes;
        if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf()))
            throw std::runtime_error(fmt::format("cannot read {}", path));
        return Rom(asBytes(bytes.str()), bytes.str().starts_with("MOD1") ? Rom::Source::Owners : Rom::Source::Embedded);
    }();
    if (chosen)
        setup.roms["system"] = *chosen;
    return setup;
}

namespace {

Hp41cx cleared(Setup setup) {
    Hp41cx machine(withChosenSystem(std::move(setup)));
    machine.settle();
    machine.tap(key::back);
    return machine;
}

const Hp41cx& asRecorded() {
    static const Hp41cx machine = cleared({.settings = {{"speed", "authentic"}, {"module", "none"}}});
    return machine;
}

} // namespace

Rig::Rig() : machine(asRecorded()) {}

Rig::Rig(Setup setup) : machine(cleared(std::move(setup))) {}

void Rig::keys(std::string_view names) {
    std::istringstream stream{std::string(names)};
    for (std::string name; stream >> name;)
        machine.tap(hp41cx::type().key(name).code);
}

void Rig::type(std::string_view text) {
    for (const HostKey host : toCodePoints(text)) {
        for (const Chord& chord : machine.keysFor(host))
            machine.tap(chord.front());
    }
}

void Rig::alpha(std::string_view text) {
    keys("ALPHA SHIFT BACK");
    type(text);
    keys("ALPHA");
}

void Rig::execute(std::string_view name) {
    keys("XEQ ALPHA");
    type(name);
    keys("ALPHA");
}

void Rig::perform(std::string_view words) {
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word;) {
        if (word.starts_with('@')) {
            keys(word.substr(1));
        } else if (word.starts_with('\'')) {
            alpha(word.substr(1, word.size() - 2));
        } else if (word != "-" && word.find_first_not_of("0123456789.-e") == std::string::npos) {
            keys("SHIFT ."); // LASTX makes room
            setNumber(reg::x, std::stod(word));
        } else {
            execute(word);
        }
    }
}

void Rig::setKey(std::string_view name, bool down) {
    machine.apply(KeyAction{hp41cx::type().key(name).code, down});
}

void Rig::run(Time duration) {
    machine.runUntil(machine.now() + duration, output);
}

void Rig::finish(Time limit) {
    const Time end = machine.now() + limit;
    while (machine.activity() != Activity::Idle && machine.activity() != Activity::Off && machine.now() < end)
        run(millisecond);
}

void Rig::load(ByteView programs) {
    constexpr std::size_t width = Memory::registerBytes;
    Bytes bytes = toBytes(programs);
    bytes.resize((bytes.size() + 3 + width - 1) / width * width - 3);
    bytes.insert(bytes.end(), {0xC0, 0x00, 0x2D});

    std::optional<std::size_t> lastGlobal;
    for (std::size_t at = 0; at < bytes.size();) {
        const u8 code = bytes[at];
        if (code >= 0xC0 && code <= 0xCD) {
            const std::size_t distance = at - lastGlobal.value_or(at);
            bytes[at] = static_cast<u8>(0xC0 | distance % width << 1 | distance / width >> 8);
            bytes[at + 1] = static_cast<u8>(distance / width);
            lastGlobal = at;
            at += bytes[at + 2] >= 0xF0 ? 3U + (bytes[at + 2] & 15U) : 3U;
        } else {
            at += code >= 0xF0 ? 1U + (code & 15U) : code >= 0xD0 ? 3U : code >= 0x90 ? 2U : 1U;
        }
    }

    Memory& memory = machine.memory();
    const std::size_t top = memory.firstDataRegister();
    for (std::size_t at = 0; at < bytes.size(); ++at)
        memory.write(top - 1 - at / width, memory.read(top - 1 - at / width) << 8 | bytes[at]);
    memory.write(reg::c, (memory.read(reg::c) & ~u64{0xFFF}) | (top - bytes.size() / width));
    memory.write(reg::b, top);
    memory.write(reg::e, memory.read(reg::e) & ~u64{0xFFF});
}

void Rig::setFlag(int number, bool on) {
    const u64 bit = u64{1} << (55 - number);
    machine.memory().write(reg::d, (machine.memory().read(reg::d) & ~bit) | (on ? bit : 0));
}

void Rig::setValue(std::size_t address, std::string_view value) {
    std::string digits;
    if (value.starts_with("a:")) {
        digits = "10" + std::string(value.substr(2));
    } else {
        const bool negative = value.starts_with('-');
        value.remove_prefix(negative ? 1 : 0);
        digits = fmt::format("{}{}{}{:03}", negative ? 9 : 0, value[0], value.substr(2, 9),
                             (std::stoi(std::string(value.substr(12))) + 1000) % 1000);
    }
    machine.memory().write(address, std::stoull(digits, nullptr, 16));
}

void Rig::setNumber(std::size_t address, double number) {
    setValue(address, fmt::format("{:.9E}", number));
}

std::string Rig::shown() const {
    return std::string(trimmed(displayText(machine.lcd())));
}

} // namespace parlor::test
