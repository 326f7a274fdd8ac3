#include "tests/machines/hp41cx/system/Calculator.h"
#include "tests/support/Test.h"

using namespace parlor;
using hp41cx::Activity;
using test::Calculator;

class InterpreterTest : public QObject {
    Q_OBJECT

private slots:
    void runs_data() {
        QTest::addColumn<QString>("listing");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("shown");
        QTest::newRow("PSIZE within calls") << "XEQ 01;1;+;RTN;LBL 01;XEQ 02;10;+;RTN;LBL 02;200;PSIZE;30;PSIZE;SIZE?"
                                            << "R/S"
                                            << "41.0000";
        QTest::newRow("PSIZE past memory") << "400;PSIZE"
                                           << "R/S"
                                           << "NO ROOM";
        QTest::newRow("PCLPS of a later program") << "\"B1\";PCLPS;XEQ \"C1\";END;LBL \"B1\";END;LBL \"C1\";END"
                                                  << "R/S"
                                                  << "NONEXISTENT";
        QTest::newRow("PCLPS lets the caller go on") << "\"B1\";PCLPS;7;END;LBL \"B1\";END"
                                                     << "R/S"
                                                     << "7.0000";
        QTest::newRow("PCLPS of itself") << "CLA;PCLPS;7"
                                         << "R/S PRGM"
                                         << "00 REG 219";
        QTest::newRow("PCLPS of no program") << "\"NONE\";PCLPS"
                                             << "R/S"
                                             << "NAME ERR";
        QTest::newRow("PASN") << "\"FACT\";15;PASN;SF 27;4"
                              << "R/S LN"
                              << "24.0000";
        QTest::newRow("a module's function by name") << ".5;XEQ \"SEED\";XEQ \"RNDM\""
                                                     << "R/S"
                                                     << "0.7113";
        QTest::newRow("a gap in a module") << "XROM 09,05"
                                           << "R/S"
                                           << "NONEXISTENT";
        QTest::newRow("a test does not skip END") << "1;X=0?;END;2;END"
                                                  << "R/S"
                                                  << "1.0000";
        QTest::newRow("a count with too many digits") << "9.999999999;ISG X;FIX 9;FIX 9"
                                                      << "R/S"
                                                      << "108.9999999";
        QTest::newRow("a huge count") << "1 E20;ISG X;CLX;DSE X;CHS"
                                      << "R/S"
                                      << "-1.0000    20";
        QTest::newRow("steps into a call and back") << "XEQ 01;2;RTN;LBL 01;1;RTN"
                                                    << "SST SST SST SST PRGM"
                                                    << "02 2";
        QTest::newRow("steps over a skipped line") << "X≠0?;1;2"
                                                   << "SST PRGM"
                                                   << "03 2";
        QTest::newRow("a step that fails stays") << "1/X;2"
                                                 << "SST PRGM"
                                                 << "01 1/X";
        QTest::newRow("R/S enables stack lift") << "2;+"
                                                << "5 ENTER CLX R/S"
                                                << "2.0000";
    }

    void runs() {
        QFETCH(QString, listing);
        QFETCH(QString, keys);
        Calculator calculator;
        calculator.enter(listing);
        calculator.play(keys);
        QTEST(calculator.text(), "shown");
    }

    void syntheticLinesRunAsTheirBytesSay_data() {
        QTest::addColumn<QString>("bytes");
        QTest::addColumn<QString>("shown");
        QTest::newRow("PI, STO M, RCL M") << "72 9175 77 9075"
                                          << "3.1416";
        QTest::newRow("text in M, into N") << "f24142 9075 87 9176 7e"
                                           << "AB‾‾‾‾‾‾‾";
        QTest::newRow("RCL d, FIX 1, STO d") << "907e 9c01 917e 72"
                                             << "3.1416";
        QTest::newRow("flags 00 and 49 by STO d, FS? 49") << "f70000002c048040 9075 917e 77 ac31 72"
                                                          << "3.1416";
        QTest::newRow("RCL b, STO b loops") << "13 30 907c 9700 917c 20"
                                            << "0.0000";
        QTest::newRow("an empty text does nothing") << "f141 f0 7e"
                                                    << "A";
        QTest::newRow("an exponent alone") << "1b 12"
                                           << "100.0000";
        QTest::newRow("register 111") << "111210 a65e 72 916f 77 906f"
                                      << "3.1416";
        QTest::newRow("a long form of a short label") << "b200 11 85 cf01 12"
                                                      << "2.0000";
        QTest::newRow("TONE 57") << "9f39 72"
                                 << "3.1416";
        QTest::newRow("a cleared register c") << "917d"
                                              << "MEMORY LOST";
    }

    void syntheticLinesRunAsTheirBytesSay() {
        QFETCH(QString, bytes);
        Calculator calculator;
        calculator.load(asBytes(QByteArray::fromHex((bytes + "c0000d").toLatin1()).toStdString()));
        calculator.play("R/S");
        QTEST(calculator.text(), "shown");
    }

    void aPauseLastsASecondAndTakesAnEntry() {
        Calculator calculator;
        calculator.enter("PI;PSE;X^2");
        calculator.strike("R/S");
        QCOMPARE(calculator.watch(900 * millisecond), "3.1416");
        calculator.strike("5");
        QCOMPARE(calculator.watch(900 * millisecond), "5_");
        QCOMPARE(calculator.watch(500 * millisecond), "25.0000");
    }

    void onlyRunStopAndOnEndALoop() {
        Calculator calculator;
        calculator.enter("LBL 01;GTO 01");
        for (const auto& [key, after] : {std::pair{"R/S", Activity::Running},
                                         {"SIN", Activity::Running},
                                         {"R/S", Activity::Idle},
                                         {"R/S", Activity::Running},
                                         {"ON", Activity::Off}}) {
            calculator.strike(key);
            calculator.run(100 * millisecond);
            QCOMPARE(calculator.machine.activity(), after);
        }
    }

    void aWaitForAKeyIsSpentAsleep() {
        Calculator calculator;
        calculator.enter("12.5;GETKEYX;PI");
        calculator.strike("R/S");
        calculator.run(100 * millisecond);
        const i64 words = calculator.machine.wordsRun();
        calculator.run(12300 * millisecond);
        QCOMPARE(calculator.machine.activity(), Activity::WaitsForKey);
        QCOMPARE(calculator.machine.wordsRun(), words);
        calculator.run(200 * millisecond);
        QCOMPARE(calculator.text(), "3.1416");
    }
};

PARLOR_TEST(InterpreterTest)
#include "InterpreterTest.moc"
