#include "machines/hp41cx/Keyboard.h"
#include "tests/machines/hp41cx/system/Calculator.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;
using hp41cx::Activity;
using test::Calculator;
using test::roundsOr;

namespace {

void strikeAtRandom(Calculator& calculator, std::mt19937& random, int count) {
    static const std::vector<Key> keys = hp41cx::keyTable();
    for (int stroke = 0; stroke < count; ++stroke) {
        const int code = keys[random() % keys.size()].code;
        if (code == hp41cx::key::on && calculator.machine.activity() != Activity::Off && random() % 4 != 0)
            continue;
        calculator.machine.apply(KeyAction{code, true});
        calculator.run(static_cast<Time>(1 + random() % 10) * millisecond);
        calculator.machine.apply(KeyAction{code, false});
        calculator.run(static_cast<Time>(1 + random() % 20) * millisecond);
    }
}

/// Switches it off and on, as an owner would, and tries a sum.
bool comesBack(Calculator& calculator) {
    for (int tries = 0; tries < 8 && calculator.machine.activity() != Activity::Off; ++tries) {
        calculator.strike("ON");
        calculator.run(400 * millisecond);
    }
    if (calculator.machine.activity() != Activity::Off)
        return false;
    calculator.setFlag(11, false); // a program would start
    calculator.setFlag(27, false); // the keys might mean something else
    calculator.play("ON 2 ENTER 3 +");
    return calculator.value(hp41cx::reg::x) == "5.000000000E+00";
}

QString describe(const Calculator& calculator, unsigned seed) {
    return QString("seed %1: at %2, showing %3")
        .arg(seed)
        .arg(calculator.machine.cpu().pc, 0, 16)
        .arg(calculator.text());
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void afterRandomKeys() {
        for (unsigned seed = 0; seed < roundsOr(20); ++seed) {
            std::mt19937 random(seed);
            Calculator calculator;
            calculator.enter("LBL A;LBL 01;1;+;PSE;GTO 01;LBL B;XEQ B;END");
            strikeAtRandom(calculator, random, 500);
            QVERIFY2(comesBack(calculator), qPrintable(describe(calculator, seed)));
        }
    }

    void afterRandomBytesAsAProgram() {
        for (unsigned seed = 0; seed < roundsOr(100); ++seed) {
            std::mt19937 random(seed);
            Calculator calculator;
            calculator.play("@SIZE 200 PRGM");
            for (int line = 0; line < 2; ++line)
                calculator.play("\"ABCDEFGHIJKLMNO\"");
            calculator.play("PRGM RTN");
            hp41cx::Memory& memory = calculator.machine.memory();
            for (std::size_t address = memory.firstDataRegister() - 4; address < memory.firstDataRegister(); ++address)
                memory.write(address, u64{random()} << 32 | random());
            for (std::size_t address = 0; address <= hp41cx::reg::p; ++address)
                memory.write(address, u64{random()} << 32 | random());
            for (int run = 0; run < 10; ++run) {
                calculator.setFlag(25, true);
                calculator.strike("R/S");
                calculator.run(20 * millisecond);
            }
            strikeAtRandom(calculator, random, 30);
            QVERIFY2(comesBack(calculator), qPrintable(describe(calculator, seed)));
        }
    }
};

PARLOR_TEST(RecoveryTest)
#include "RecoveryTest.moc"
