#include "machines/cpu/nut/Adder.h"
#include "machines/cpu/nut/Disassembler.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

class InstructionSetTest : public QObject {
    Q_OBJECT
private slots:
    void disassembles_data() {
        QTest::addColumn<int>("word");
        QTest::addColumn<int>("next");
        QTest::addColumn<QString>("text");
        QTest::newRow("field") << 0x10E << 0 << "A=C W";
        QTest::newRow("scrambled digit") << 0x35C << 0 << "PT= 12";
        QTest::newRow("constant") << 0x130 << 0x169 << "LDI $169";
        QTest::newRow("jump back") << 0x3FF << 0 << "JC $0FFF";
        QTest::newRow("long jump") << 0x161 << 0x052 << "LJNC $1458";
        QTest::newRow("read 0 has its own name") << 0x038 << 0 << "RDDATA";
        QTest::newRow("no digit") << 0x1DC << 0 << "DW $1DC";
    }
    void disassembles() {
        QFETCH(int, word);
        QFETCH(int, next);
        QTEST(QString::fromStdString(nut::disassemble(0x1000, static_cast<u16>(word), static_cast<u16>(next)).text),
              "text");
    }

    void everyRowReadsBackAsItself() {
        for (const nut::Opcode& opcode : nut::opcodes) {
            const auto words = nut::encode(opcode, 5);
            const nut::Disassembly line = nut::disassemble(0, words[0], words[1]);
            QCOMPARE(line.text.substr(0, line.text.find(' ')), opcode.mnemonic);
            QCOMPARE(line.length, opcode.length());
        }
    }

    void addsAndSubtractsInDecimal() {
        constexpr u64 modulus = 100'000'000'000'000;
        const auto bcd = [](u64 value) { return std::stoull(std::to_string(value), nullptr, 16); };
        const nut::Adder adder{nut::wordMask, true};
        std::mt19937_64 random(1);
        for (int i = 0; i < 5000; ++i) {
            const u64 x = random() % modulus;
            const u64 y = i % 2 == 0 ? random() % modulus : (modulus - x + random() % 3 - 1) % modulus;
            QCOMPARE(adder.add(bcd(x), bcd(y)).digits, bcd((x + y) % modulus));
            QCOMPARE(adder.add(bcd(x), bcd(y)).carry, x + y >= modulus);
            QCOMPARE(adder.subtract(bcd(x), bcd(y)).digits, bcd((modulus + x - y) % modulus));
            QCOMPARE(adder.complement(bcd(x)).digits, bcd(modulus - 1 - x));
        }
    }
};

PARLOR_TEST(InstructionSetTest)
#include "InstructionSetTest.moc"
