#include "tests/machines/commodore/Desk.h"

#include "machines/c64/C64.h"
#include "machines/vic20/Vic20.h"
#include "tests/support/Test.h"

namespace parlor::test {

namespace {

u8 lowByte(u32 word) {
    return static_cast<u8>(word);
}

u8 highByte(u32 word) {
    return static_cast<u8>(word >> 8);
}

std::unique_ptr<Machine> atPrompt(const MachineType& type, const Setup& setup, const Bytes& disk) {
    auto machine = type.create(setup);
    auto& computer = dynamic_cast<commodore::Computer&>(*machine);
    if (!disk.empty())
        computer.apply(InsertAction("disk", {"test.d64", "d64", Rom(disk)}));
    computer.boot();
    return machine;
}

} // namespace

void Desk::addMachines() {
    QTest::addColumn<bool>("c64");
    QTest::newRow("c64") << true;
    QTest::newRow("vic20") << false;
}

const MachineType& Desk::presentType() {
    QFETCH_GLOBAL(bool, c64);
    return c64 ? c64::type() : vic20::type();
}

Desk::Desk(const Setup& setup, const Bytes& disk) : Desk(presentType(), setup, disk) {}

Desk::Desk(const MachineType& type, const Setup& setup, const Bytes& disk)
    : game_(bareMachine(type)), session_(game_, setup, atPrompt(type, setup, disk)) {
    session_.output() = Output::discarding();
}

Desk::Desk(const Launch& launch) : game_(bareMachine(*launch.type)), session_(game_, {}, launch.start({})) {
    session_.output() = Output::discarding();
    awaitAnswer();
}

void Desk::awaitAnswer() {
    do
        session_.run(200 * millisecond);
    while (machine().wantsHaste());
}

void Desk::type(std::string_view text) {
    session_.type(text);
    awaitAnswer();
}

void Desk::press(HostKey key, int times) {
    for (int time = 0; time < times; ++time) {
        session_.pressHostKey(1, key);
        session_.releaseKey(1);
        session_.run(100 * millisecond);
    }
}

Bytes Desk::get(u32 address, std::size_t count) const {
    Bytes bytes(count);
    for (u8& byte : bytes)
        byte = machine().peek({address++});
    return bytes;
}

void Desk::execute(Bytes program) {
    put(code, std::move(program));
    type("SYS" + std::to_string(code) + "\n");
}

std::vector<Desk::Registers> Desk::call(const std::vector<std::pair<u16, Registers>>& calls) {
    constexpr u32 results = data + 0x200;
    constexpr u8 clc = 0x18, sec = 0x38;
    Bytes program;
    for (u32 result = results; const auto& [address, in] : calls) {
        const u8 page = highByte(result);
        const Bytes step{0xA9,
                         in.a,
                         0xA2,
                         in.x,
                         0xA0,
                         in.y,
                         in.carry ? sec : clc,
                         0x20,
                         lowByte(address),
                         highByte(address),
                         0x8D,
                         lowByte(result),
                         page,
                         0x8E,
                         lowByte(result + 1),
                         page,
                         0x8C,
                         lowByte(result + 2),
                         page,
                         0x2E,
                         lowByte(result + 3),
                         page};
        program.insert(program.end(), step.begin(), step.end());
        result += 4;
    }
    program.push_back(0x60);
    execute(program);
    std::vector<Registers> returned;
    for (u32 result = results; returned.size() < calls.size(); result += 4) {
        const Bytes out = get(result, 4);
        returned.push_back({out[0], out[1], out[2], (out[3] & 1) != 0});
    }
    return returned;
}

void Desk::print(std::string_view petscii) {
    put(data, toBytes(asBytes("\x93" + std::string(petscii) + '\0')));
    execute({0xA2, 0, 0xBD, lowByte(data), highByte(data), 0xF0, 0xFE, 0x20, 0xD2, 0xFF, 0xE8, 0xD0, 0xF5});
}

QStringList Desk::rows() const {
    QStringList rows;
    for (const std::string& row : machine().screenText())
        rows << QString::fromStdString(row.substr(0, row.find_last_not_of(' ') + 1));
    return rows;
}

QString Desk::text() const {
    QString text;
    for (const std::string& row : machine().screenText())
        text += QString::fromStdString(row);
    return text;
}

cbm::Program basicProgram(u16 address, std::string_view line, const Bytes& rest) {
    const u32 link = address + static_cast<u32>(line.size()) + 5;
    const std::string header{static_cast<char>(link), static_cast<char>(link >> 8), 10, 0};
    return {address, toBytes(asBytes(header + std::string(line) + std::string(3, '\0') + std::string(asText(rest))))};
}

cbm::Program markingProgram(u16 address, u8 mark) {
    return basicProgram(address, "\x9E" + std::to_string(address + 12), {0xA9, mark, 0x85, 0xFB, 0x60});
}

} // namespace parlor::test
