#include "machines/core/EditOffer.h"
#include "machines/formats/focal/Listing.h"
#include "machines/hp41cx/Display.h"
#include "machines/hp41cx/Programs.h"
#include "machines/hp41cx/Transfer.h"
#include "tests/machines/hp41cx/system/Calculator.h"
#include "tests/support/Test.h"

using namespace parlor;
namespace reg = hp41cx::reg;

/// One case of each kind in which our firmware once differed from an owner's ROMs. The answers are theirs.
class LikenessTest : public QObject {
    Q_OBJECT

    static Time timeShowing(test::Calculator& calculator, const QString& text) {
        Time shown = 0;
        calculator.strike("R/S");
        for (int looks = 0; looks < 400; ++looks) {
            calculator.run(10 * millisecond);
            shown += calculator.text() == text ? 10 * millisecond : 0;
        }
        return shown;
    }

private slots:
    void keys_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* name, const char* words, const char* shown) {
            QTest::newRow(name) << words << shown;
        };
        row("a catalogue leaves stack lift", "7 ENTER CAT 1 2 + X<>Y", "0.0000");
        row("GTO . leaves stack lift", "1 ENTER GTO . 003 4 + +", "5.0000");
        row("DEL 000", "PRGM 1 ENTER @DEL 000", "02 ENTER^");
        row("PACK after END", "PRGM @END @PACK", ".END. REG 219");
        row("no local label in PRGM", "PRGM LBL \"A\" USER SIGMA+", "02 Σ+");
        row("no working file after NO ROOM", "\"F\" 5 @CRFLAS \"G\" 123 @CRFLD @RCLPT", "FL NOT FOUND");
        row("the file is looked for first", "7 EEX 9 \"F\" @SEEKPTA", "FL NOT FOUND");
        row("a comma ends a name", "PRGM LBL \"AB\" PRGM \"AB,F\" @PCLPS @AB", "NONEXISTENT");
        row("XYZALM names X", "0 ENTER ENTER 8.61 @XYZALM", "DATA ERROR X");
        row("XYZALM names Z", "0.61 ENTER 0 ENTER 9 @XYZALM", "DATA ERROR Z");
        row("STOFLAG wants flags", "80 ENTER @STOFLAG", "DATA ERROR");
        row("full memory", "319 @PSIZE PRGM LBL \"Q\" X<>Y", "TRY AGAIN");
        row("a number that does not fit goes", "318 @PSIZE PRGM SIN 123456789 BACK", "01 SIN");
        row("GTO .. needs a register", "319 @PSIZE PRGM SIN GTO . .", "TRY AGAIN");
        row("a number stays apart from the next", "PRGM SIN 6.011 BST XEQ \"NONE\" 16 SST", "04 6.011");
        row("the file's type comes before X", "\"F\" 5 @CRFLAS 9103 @SAVERX", "FL TYPE ERR");
        row("a file of the wrong type is not opened", "\"G\" 3 @CRFLD \"F\" 1 @CRFLAS \"G\" @GETP @CLA @FLSIZE",
            "1.0000");
        row("only 0 points into an empty text", "\"F\" 5 @CRFLAS 4 EEX 9 CHS @SEEKPT", "END OF FL");
        row("the line after TRY AGAIN", "PRGM SIN @END PRGM 319 @PSIZE @SIZE 320 PRGM", ".END. REG 00");
        row("an interval below a second", "5 EEX 9 CHS ENTER 0 ENTER 13 @XYZALM", "DATA ERROR Z");
        row("SWPT checks both pointers", "2.1 @SWPT", "NONEXISTENT");
        row("a pointer of three digits", "99 @SWPT SST", "00:00:00.0→R100");
        row("a split shows the pointer again", "@SW RCL EEX ENTER", "00:00:00.00→R01");
        row("a new record ends insertion", "\"F\" 5 @CRFLAS @ED SHIFT STO R/S LN USER 7 ON 1 @SEEKPT @GETREC @AVIEW",
            "R");
        row("the stopwatch's pointer", "@SW 1 BACK SIN", "00:00:00.00→R__");
        row("no time in a register", "100 STO 00 @SW RCL", "ERROR  =R00");
        row("SWPT with differences", "2.001 @SWPT CHS SHIFT BACK", "-2.0010");
        row("ED asks for three digits", "\"F\" 5 @CRFLAS @ED SHIFT RCL 1 2 BACK SIN", "GTO 1__");
        row("ED stays in the last record", "\"F\" 5 @CRFLAS @ED LN LN SST ON @RCLPT", "0.0020");
    }
    void keys() {
        QFETCH(QString, words);
        test::Calculator calculator;
        calculator.play(words);
        QTEST(calculator.text(), "shown");
    }

    void syntheticSteps_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char* program, const char* shown) { QTest::newRow(program) << program << shown; };
        row("\"ABCDEFG\";RCL M;STO 01;RCL 01", "BCDEFG");
        row("\"ABCDEFG\";RCL M;RCL X", "-1.4243   -53");
        row("\"ABCDEFG\";RCL M;1;+", "ALPHA DATA");
        row(".bytes F7 01 23 4A BC DE FA BC;RCL M;STO 01;X<> 01", "1.2351   -78");
        row(".bytes F7 01 23 4A BC DE F0 00;RCL M;FIX 9", "1.234█;<=>?");
        row(".bytes F7 00 00 04 E3 14 27 AF;RCL M", "0.0005   -61");
        row(".bytes F7 00 00 00 C0 00 00 05;RCL M;0;+", "12.0000");
        row("SCI 9;RCL d", "0.0000320 00");
        row(".bytes 9D 0C;RCL d", "0.00002<0 00");
        row("1 E-25;.bytes 9C 0A", "0.00");
        row(".bytes 99 70;SREG?", "3,684.0000");
        row(".bytes F7 01 00 01 69 01 01 9B;RCL M;X<> c;SF 25;RCL 00;X<> c;FC? 25;7", "7.0000");
        row("PI;1 E20;*;.bytes 9C 0A", "3,141,592.654");
        row("PI;1 E-5;*;.bytes 9C 0A", "0.000031415");
        row(".bytes 9C 1B;FS? 43;7", "7.000000000");
    }
    void syntheticSteps() {
        QFETCH(QString, program);
        test::Calculator calculator;
        calculator.enter(program);
        calculator.play("R/S");
        QTEST(calculator.text(), "shown");
    }

    void grabsAByte() {
        test::Calculator calculator;
        calculator.play("ASN \"SIN\" LN");
        hp41cx::Memory& memory = calculator.machine.memory();
        memory.write(reg::firstMain, (memory.read(reg::firstMain) & ~u64{0xFFFF00}) | 0xF73F00);
        calculator.play("PRGM ENTER STO SHIFT 16 RDN BST BST USER LN SST");
        QCOMPARE(calculator.text(), "03 RCL M");
    }

    void lightsAnnunciators() {
        test::Calculator calculator;
        calculator.setFlag(49, true);
        calculator.play("@SW SHIFT");
        QVERIFY((hp41cx::litAnnunciators(calculator.machine.lcd()) == std::vector<std::string_view>{"BAT", "SHIFT"}));
    }

    void lightsOnlyItsOwnAnnunciatorsInTheEditor() {
        test::Calculator calculator;
        calculator.play("@RAD SF 02 \"F\" 5 @CRFLAS @ED SHIFT STO");
        QVERIFY((hp41cx::litAnnunciators(calculator.machine.lcd()) == std::vector<std::string_view>{"1", "ALPHA"}));
    }

    void givesASyntheticToneItsLength() {
        test::Calculator calculator;
        calculator.enter("TONE 26");
        calculator.strike("R/S");
        calculator.finish();
        QVERIFY(calculator.machine.now() > 4400 * millisecond);
    }

    void letsAControlAlarmInterruptAProgram() {
        for (const char* wait : {"SIN", "PSE", "1;GETKEYX"}) {
            test::Calculator calculator;
            calculator.machine.apply(SettingAction{"speed", "authentic"});
            calculator.enter(
                QString("12;SETIME;\"^^B1\";CLST;12.0002;XYZALM;LBL 01;%1;FC? 01;GTO 01;7;RTN;LBL \"B1\";SF 01")
                    .arg(wait));
            calculator.strike("R/S");
            calculator.finish(10 * second);
            QCOMPARE(calculator.text(), "7.0000");
        }
    }

    void neverShowsHalfANumber() {
        for (const char* speed : {"brisk", "authentic"}) {
            test::Calculator calculator;
            calculator.machine.apply(SettingAction{"speed", speed});
            calculator.enter("LBL 01;1;ST+ 02;VIEW 02;GTO 01");
            calculator.strike("R/S");
            calculator.run(500 * millisecond);
            for (int frame = 0; frame < 100; ++frame) {
                calculator.run(17 * millisecond);
                const QString shown = QString::fromStdString(hp41cx::displayText(calculator.machine.lcd()));
                QVERIFY2(shown.startsWith(' ') && shown.trimmed().endsWith(".0000") &&
                             QString(shown).remove(',').toDouble() >= 1,
                         qPrintable(shown));
            }
        }
    }

    void holdsAMessageAtTheBriskSpeed() {
        test::Calculator calculator;
        calculator.enter("\"YOU WIN\";AVIEW;4;STO 00;LBL 01;SIN;DSE 00;GTO 01;\"AGAIN?\";PROMPT");
        QVERIFY(timeShowing(calculator, "YOU WIN") > 1500 * millisecond);
        QCOMPARE(calculator.text(), "AGAIN?");
    }

    void holdsACountingLoopOnlyOnce() {
        test::Calculator calculator;
        calculator.enter("50;STO 00;LBL 01;\"N=\";ARCL 00;AVIEW;1;SIN;SIN;SIN;DSE 00;GTO 01;\"DONE\";PROMPT");
        QVERIFY(timeShowing(calculator, "DONE") > second);
    }

    void takesASecondKeyOnceTheFirstIsUp() {
        test::Calculator calculator;
        for (const auto& [key, down] : {std::pair("1", true), {"2", true}, {"1", false}, {"2", false}}) {
            calculator.setKey(key, down);
            calculator.run(100 * millisecond);
        }
        QCOMPARE(calculator.text(), "12_");
    }

    void offersTheSizeThatMakesRoom() {
        test::Calculator calculator;
        calculator.play("5 STO 01");
        const auto programs = focal::compileListing(QString("STO 20\n").repeated(900).toStdString());
        try {
            loadPrograms(calculator.machine, programs);
            QFAIL("it fits");
        } catch (const EditOffer& offer) {
            QCOMPARE(offer.label, "Load it with SIZE 062");
            offer.edit(calculator.machine);
        }
        QCOMPARE(programsIn(calculator.machine.memory()), programs);
        calculator.play("RCL 01 @SIZE? +");
        QCOMPARE(calculator.text(), "67.0000");
    }

    void clearsMemoryEvenWhileRunning() {
        test::Calculator calculator;
        calculator.enter("LBL 01;GTO 01");
        calculator.strike("R/S");
        clearMemory(calculator.machine);
        QCOMPARE(calculator.text(), "MEMORY LOST");
        QVERIFY(programsIn(calculator.machine.memory()).empty());
    }
};

PARLOR_TEST(LikenessTest)
#include "LikenessTest.moc"
