#include "machines/hp41cx/Programs.h"
#include "tests/machines/hp41cx/system/Calculator.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;
using test::Calculator;

namespace {

struct KeyedLine {
    const char* keys;
    Bytes bytes;
};

/// A step without the distances that the calculator keeps in it.
Bytes withoutDistances(Bytes step) {
    if (step.size() >= 3 && step[0] >= 0xC0 && step[0] < 0xF0) {
        step[0] &= 0xF0;
        step[1] = 0;
    }
    return step;
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void shows_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("shown");
        QTest::newRow("a number's last digit takes its line") << "SIN 1 BACK"
                                                              << "01 SIN";
        QTest::newRow("a text's last letter takes its line") << "SIN ALPHA LN BACK"
                                                             << "01 SIN";
        QTest::newRow("a sign goes in front") << "12 CHS 3 EEX CHS 4"
                                              << "01 -123 E-4_";
        QTest::newRow("numbers stay apart when packed") << "1 SIN 2 BST BACK @PACK SST"
                                                        << "02 2";
        QTest::newRow("a line keyed at the END goes before it") << "SIN SST COS BST"
                                                                << "01 SIN";
        QTest::newRow("deleting an END joins programs") << "LBL \"AB\" @END COS GTO . \"AB\" SST BACK SST"
                                                        << "02 COS";
        QTest::newRow("DEL stops at the END") << "SIN COS TAN BST @DEL 050 SST"
                                              << ".END. REG 219";
        QTest::newRow("CLP without a name") << "SIN GTO .. COS @CLP \"\" PRGM PRGM SST"
                                            << ".END. REG 219";
        QTest::newRow("a module's function") << "@SEED"
                                             << "01 SEED";
        QTest::newRow("a jump finds its label after an edit")
            << "GTO 01 1 RTN LBL 01 2 PRGM RTN R/S PRGM GTO .002 LBL 01 3 PRGM RTN R/S"
            << "3.0000";
        QTest::newRow("and after switching off in PRGM mode")
            << "GTO 22 1 RTN LBL 22 2 PRGM RTN R/S PRGM GTO .002 LBL 22 3 ON ON RTN R/S"
            << "3.0000";
    }

    void shows() {
        QFETCH(QString, keys);
        Calculator calculator;
        calculator.play("PRGM " + keys);
        QTEST(calculator.text(), "shown");
    }

    void aFullMemoryRefusesALineAndKeepsTheRest() {
        Calculator calculator;
        calculator.play("@SIZE 318 PRGM");
        for (int line = 0; line < 11; ++line)
            calculator.play("SIN");
        QCOMPARE(calculator.text(), "11 SIN");
        const auto before = hp41cx::programsIn(calculator.machine.memory());
        for (const char* keys : {"COS", "1", "LBL \"AB\"", "ALPHA LN"}) {
            calculator.play(keys);
            QCOMPARE(calculator.text(), "TRY AGAIN");
            QVERIFY(hp41cx::programsIn(calculator.machine.memory()) == before);
        }
    }

    /// The program lies between two others, whose labels must stay within reach.
    void editsAgreeWithAList() {
        const std::vector<KeyedLine> lines{
            {"SIN", {0x59}},
            {"12 CHS PRGM PRGM", {0x1C, 0x11, 0x12}},
            {".5 EEX 3 PRGM PRGM", {0x1A, 0x15, 0x1B, 0x13}},
            {"STO 15", {0x3F}},
            {"RCL 16", {0x90, 0x10}},
            {"STO + SHIFT . 6", {0x92, 0xF3}},
            {"LBL 14", {0x0F}},
            {"LBL 15", {0xCF, 0x0F}},
            {"GTO 14", {0xBF, 0x00}},
            {"GTO \"J\"", {0xD0, 0x00, 0x6F}},
            {"XEQ SHIFT 07", {0xAE, 0x87}},
            {"LBL \"XY\"", {0xC0, 0x00, 0xF3, 0x00, 'X', 'Y'}},
            {"XEQ \"FIRST\"", {0x1E, 0xF5, 'F', 'I', 'R', 'S', 'T'}},
            {"\"ABCDEFGHI\"", {0xF9, 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I'}},
            {"@ALENG", {0xA6, 0x41}},
        };
        Calculator calculator;
        calculator.enter("LBL \"FIRST\";1;END;LBL \"MIDDLE\";END;LBL \"LAST\";2;END");
        calculator.play("GTO \"MIDDLE\" PRGM BACK");
        std::vector<Bytes> model;
        std::size_t line = 0;
        std::mt19937 random(41);
        for (int edit = 0; edit < 300; ++edit) {
            const auto choice = random() % 20;
            if (choice < 10) {
                const KeyedLine& keyed = lines[random() % lines.size()];
                calculator.play(keyed.keys);
                model.insert(model.begin() + static_cast<int>(line++), keyed.bytes);
            } else if (choice < 13 && line > 0) {
                calculator.play("BACK");
                model.erase(model.begin() + static_cast<int>(--line));
            } else if (choice < 18) {
                line = random() % (model.size() + 1);
                calculator.play(QString("GTO .%1").arg(line, 3, 10, QChar('0')));
            } else {
                calculator.play(choice == 18 ? "@PACK" : QString("@SIZE 0%1").arg(10 + random() % 90));
            }
            auto steps = hp41cx::currentProgram(calculator.machine.memory()).steps;
            QCOMPARE(steps.size(), model.size() + 1);
            for (std::size_t step = 0; step < model.size(); ++step)
                QCOMPARE(withoutDistances(steps[step]), model[step]);
        }
        calculator.play("PRGM @FIRST @LAST +");
        QCOMPARE(calculator.text(), "3.0000");
    }
};

PARLOR_TEST(EditorTest)
#include "EditorTest.moc"
