#include "machines/formats/cbm/BasicText.h"
#include "tests/machines/commodore/basic/Prompt.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;
using test::Prompt;

class LanguageTest : public QObject {
    Q_OBJECT

    /// Any words but those whose very job is to reach the machine, or to wait for a device.
    static std::string garbage(std::mt19937& random) {
        const QStringList unsafe{"SYS", "POKE", "WAIT", "LOAD", "SAVE", "VERIFY", "OPEN"};
        static const QStringList marks{"A",  "B$", "I%",  "A(",   "B$(",   "(",   ")", ")", ",",
                                       ";",  ":",  "=",   "\"",   "\"X\"", "0",   "1", "2", "10",
                                       "20", ".",  "255", "1E38", "32768", "TI$", "π", "#"};
        const auto below = [&](auto limit) { return static_cast<decltype(limit)>(random() % static_cast<u32>(limit)); };
        const auto keywords = cbm::basicKeywords();
        QString line = below(3) == 0 ? QString::number(below(4) * 10) + " " : "";
        for (int words = 1 + below(11); words > 0; --words)
            line += below(5) < 2 ? QString::fromStdString(std::string(keywords[below(keywords.size())]))
                                 : marks[below(marks.size())];
        for (const QString& word : unsafe)
            line.replace(word, "PRINT");
        return line.toStdString() + "\n";
    }

private slots:
    void initTestCase_data() { Prompt::addMachines(); }

    void answers_data() {
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* name, const QStringList& lines, const char* printed) {
            QTest::newRow(name) << lines << printed;
        };
        row("a sum", {"PRINT 2+2"}, "4");
        row("precedence", {"?-2^2;2+3*4;NOT 1=2"}, "-4 14 -1");
        row("forms of numbers", {"?.01;1E-3;1E9"}, ".01 1E-03 1E+09");
        row("the largest", {"?1.70141183E38"}, "1.70141183E+38");
        row("whole powers", {"?7^2=49;3^20=3486784401;10^-2=.01"}, "-1 -1 -1");
        row("roots of squares", {"FORI=1TO65000STEP997:N=N-(SQR(I*I)<>I):NEXT:?N"}, "0");
        row("a product's low bytes", {"A=1+255/2^31:?1*A=A"}, "-1");
        row("the ends of a sine", {"?COS(0)=1;SIN(π/2)=1"}, "-1 -1");
        row("slices", {R"(A$="PARLOR":?MID$(A$,2,2)+RIGHT$(A$,2)+LEFT$(A$,1))"}, "ARORP");
        row("arrays", {"DIM A%(2,3):A%(2,1)=-5:B=1:?A%(2,B)"}, "-5");
        row("a function", {"10 X=5:DEF FNS(X)=X*X:?FNS(3);X", "RUN"}, "9 5");
        row("data", {"10 READ A,B$:?A;B$:DATA 7,\"A,B\"", "RUN"}, "7 A,B");
        row("subroutines", {"10 FOR I=1 TO 2:ON I GOSUB 20,30:NEXT:END", "20 ?\"A\";", "30 ?\"B\";:RETURN", "RUN"},
            "ABB");
        row("going on", {"10 A=1:STOP:?A", "RUN", "A=2", "CONT"}, "2");
        row("an error", {"10 ?1/0", "RUN"}, "?DIVISION BY ZERO ERROR IN 10");
        row("a listing", {"20 ?2", "10 GOTO 20", "30 REM", "30", "LIST"}, "10 GOTO 20 20 PRINT2");
        row("the clock", {"TI$=\"123456\":?TI$"}, "123456");
        row("entries that make and print a long number",
            {"10 B=40960-8192*(PEEK(65533)<>252)", "20 FOR I=828 TO 842 STEP 3:READ O,A:A=A-B*(O<>169)",
             "30 POKE I,O:POKE I+2,A/256:POKE I+1,A-256*PEEK(I+2):NEXT", "40 POKE 781,2:POKE 782,3:SYS 828",
             "50 DATA 169,59905,32,3975,32,3966,32,2748,76,2775", "RUN"},
            "197121");
        row("an entry that places the cursor", {"POKE 781,9:POKE 782,7:POKE 783,1:SYS 58636:?POS(0)"}, "7");
        row("a seed", {"A=RND(-3):A=RND(1):B=RND(-3):?A=RND(1);A=RND(1)"}, "-1 0");
        row("fair dice", {"10 FORI=1TO300:D=RND(1)*6:N(D)=N(D)+1:NEXT", "20 FORD=0TO5:?ABS(N(D)-50)<20;:NEXT", "RUN"},
            "-1 -1 -1 -1 -1 -1");
        row("collecting, in any order",
            {"10 DIM A$(36):FOR I=0 TO 73:J=I*11-INT(I*11/37)*37:A$(J)=STR$(J):NEXT",
             "20 F=FRE(0):FOR J=0 TO 36:N=N-(A$(J)=STR$(J)):NEXT", "30 ?N;PEEK(55)+256*PEEK(56)-PEEK(51)-256*PEEK(52)",
             "RUN"},
            "37 101");
    }

    void answers() {
        QFETCH(QStringList, lines);
        Prompt prompt;
        QTEST(prompt.answer(lines), "printed");
        QCOMPARE(prompt.machine().trouble(), "");
    }

    void greetsWithItsRoom() {
        Prompt prompt;
        prompt.session().apply(ResetAction());
        prompt.session().run(150 * millisecond);
        const QString screen = prompt.rows().join(' ');
        QVERIFY2(screen.contains(prompt.machine().type().id == "c64" ? "38911 BYTES" : "3583 BYTES") &&
                     screen.endsWith("READY."),
                 qPrintable(screen));
    }

    void runsFromACopyInRam() {
        Prompt prompt;
        if (prompt.machine().type().id != "c64")
            return;
        prompt.session().apply(PokeAction{{0xA000, true}, prompt.get(0xA000, 0x2000)});
        QCOMPARE(prompt.answer("POKE 1,54:?PEEK(1);COS(0)"), "54 1");
        QCOMPARE(prompt.machine().trouble(), "");
    }

    void runsItsExamples() {
        const std::vector<Example>& examples = Prompt().machine().type().examples;
        QCOMPARE(examples.size(), 3U);
        for (const Example& example : examples) {
            Prompt prompt;
            for (const QString& line :
                 QString::fromStdString(std::string(example.text)).split('\n', Qt::SkipEmptyParts)) {
                prompt.awaitIdle();
                prompt.queue(line.toStdString() + "\n");
            }
            prompt.session().run(second / 2);
            prompt.session().type("8\n");
            prompt.session().run(second);
            const QString screen = prompt.rows().join('\n').section("RUN", -1);
            const auto isShown = [&](const char* word) { return screen.contains(word); };
            QVERIFY2(std::ranges::any_of(std::array{"HIGHER", "LOWER", "YES", "PARLOR", "*"}, isShown) &&
                         !isShown("ERROR"),
                     qPrintable(screen));
        }
    }

    /// For half a minute of machine time, or for as many as PARLOR_ROUNDS says.
    void outlastsGarbage() {
        Prompt prompt;
        std::mt19937 random(1);
        const Time end = test::roundsOr(1) * (30 * second);
        while (prompt.session().now() < end) {
            const std::string line = garbage(random);
            prompt.queue(line);
            if (!prompt.awaitIdle(second))
                prompt.session().tap("STOP");
            QVERIFY2(prompt.awaitIdle() && prompt.machine().trouble().empty(), line.c_str());
        }
        QCOMPARE(prompt.answer({"", "NEW", "?2+2"}), "4");
    }
};

PARLOR_TEST(LanguageTest)
#include "LanguageTest.moc"
