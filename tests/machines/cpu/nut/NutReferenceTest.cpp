#include "machines/chips/hp41/LcdDriver.h"
#include "machines/cpu/nut/Executor.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>

using namespace parlor;
using nlohmann::json;

namespace {

u64 fromHex(const std::string& text) {
    return std::stoull(text, nullptr, 16);
}

/// A CPU with sparse ROM and RAM, and the display driver.
struct Bench {
    nut::Nut cpu;
    hp41::LcdDriver lcd;
    std::map<u64, u16> rom;
    std::map<u64, nut::Word> ram;

    bool lcdSelected() const { return cpu.peripheral == hp41::LcdDriver::peripheral; }
    u16 fetch(u16 address) { return rom[address]; }
    nut::Word read(unsigned n) { return lcdSelected() ? lcd.read(n) : ram[cpu.ramAddress]; }
    void write(unsigned n, nut::Word data) { lcdSelected() ? lcd.write(n, data) : writeData(data); }
    void writeData(nut::Word data) {
        if (lcdSelected())
            lcd.setAnnunciators(data);
        else if (ram.contains(cpu.ramAddress))
            ram[cpu.ramAddress] = data;
    }
    void ramSelected() {}
    void peripheralSelected() {}
    bool flagLine(unsigned) { return false; }
    void flagOutChanged() {}
    bool testKey() { return false; }
    u8 keyCode() { return 0; }
    void resetKey() {}
    void selectBank(u16, unsigned) {}
    void displayOff() {}
    void toggleDisplay() {}
    void powerOff() {}

    /// Visits each register by its name in the vectors.
    void visit(auto each) {
        each("A", cpu.a), each("B", cpu.b), each("C", cpu.c), each("M", cpu.m), each("N", cpu.n), each("G", cpu.g);
        each("P", cpu.pointers[0]), each("Q", cpu.pointers[1]), each("sel", cpu.selectedPointer);
        each("ST", cpu.status), each("F", cpu.f), each("dec", cpu.decimal), each("carry", cpu.carry),
            each("pc", cpu.pc);
        each("s0", cpu.stack[0]), each("s1", cpu.stack[1]), each("s2", cpu.stack[2]), each("s3", cpu.stack[3]);
        each("ramaddr", cpu.ramAddress), each("pf", cpu.peripheral);
    }

    /// Sets the fields that are given.
    void load(const json& state) {
        visit([&]<class T>(const char* name, T& field) {
            if (state.contains(name))
                field = static_cast<T>(state[name].is_string() ? fromHex(state[name]) : state[name].get<u64>());
        });
        const json registers = state.value("ram", json::object());
        for (const auto& [address, contents] : registers.items())
            ram[fromHex(address)] = fromHex(contents);
        const std::string cells = state.value("lcd", "");
        for (std::size_t at = 0; at < cells.size(); at += 4)
            lcd.write(15, fromHex(cells.substr(at, 3)));
        if (state.contains("ann"))
            lcd.setAnnunciators(fromHex(state["ann"]));
    }

    std::string text() {
        std::string all;
        if (lcdSelected())
            cpu.ramAddress = 0;
        visit([&](const char* name, auto field) { all += fmt::format("{}={:X} ", name, u64{field}); });
        for (const auto& [address, contents] : ram)
            all += contents != 0 ? fmt::format("[{:X}]={:X} ", address, contents) : "";
        for (const u16 cell : lcd.cells())
            all += fmt::format("{:X} ", cell);
        return all + fmt::format("ann={:X}", lcd.annunciators());
    }
};

} // namespace

class NutReferenceTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { PARLOR_NEEDS_REFERENCE(); }

    void runsEveryVector() {
        int failed = 0;
        const int count = test::forEachReferenceCase("hp41/nut-vectors.jsonl.gz", [&](const json& vector) {
            Bench bench;
            bench.load(vector["in"]);
            const json rom = vector.value("rom", json::object());
            for (const auto& [address, word] : rom.items())
                bench.rom[fromHex(address)] = static_cast<u16>(fromHex(word));
            u16 address = bench.cpu.pc;
            for (const json& word : vector["op"])
                bench.rom[address++] = static_cast<u16>(fromHex(word));
            Bench expected = bench;
            expected.load(vector["out"]);

            const int words = nut::Executor(bench.cpu, bench).step();
            if ((bench.text() != expected.text() || words != vector["words"]) && ++failed <= 5)
                qWarning("%s\n got %s\nwant %s", vector["op"].dump().c_str(), bench.text().c_str(),
                         expected.text().c_str());
        });
        qInfo("%d of %d vectors pass", count - failed, count);
        QVERIFY(count > 0);
        QCOMPARE(failed, 0);
    }
};

PARLOR_TEST(NutReferenceTest)
#include "NutReferenceTest.moc"
