#include "machines/formats/focal/Listing.h"
#include "machines/hp41cx/Programs.h"
#include "machines/hp41cx/Transfer.h"
#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

namespace {

/// Steps with a bar between them.
void load(test::Rig& rig, QString steps) {
    hp41cx::loadPrograms(rig.machine, focal::compileListing(steps.replace('|', '\n').toStdString()));
}

QString run(test::Rig& rig, const QString& steps) {
    load(rig, steps);
    rig.keys("R/S");
    rig.finish();
    return QString::fromStdString(rig.shown());
}

QString namesInMemory(const test::Rig& rig) {
    QStringList names;
    for (const focal::Program& program : hp41cx::programsIn(rig.machine.memory()))
        names << QString::fromStdString(focal::nameOf(program));
    return names.join(' ');
}

} // namespace

/// These also pass on an owner's ROMs: see Rig.
class ExtendedMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void shows_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("display");
        const auto row = [](const QString& steps, const char* display) {
            QTest::newRow(qPrintable(steps.right(60))) << steps << display;
        };
        const QString data = R"("D"|3|CRFLD|7|SAVEX|8|SAVEX|)";
        const QString text = R"("T"|9|CRFLAS|"AB"|APPREC|"CDE"|APPREC|)";
        row("EMROOM", "124.0000");
        row(data + text + "EMROOM", "108.0000");
        row(R"("A"|124|CRFLD|EMROOM)", "0.0000");
        row(R"("A"|125|CRFLD)", "NO ROOM");
        row(R"("A"|0|CRFLD)", "DATA ERROR");
        row("1|CRFLD", "NAME ERR");
        row("GETX", "FL NOT FOUND");
        row(data + "CRFLAS", "DUP FL");
        row(R"("LONGNAME1"|2|CRFLD|"LONGNAME2"|FLSIZE)", "2.0000");
        row(data + "SAVEX|SAVEX", "END OF FL");
        row(data + "APPREC", "FL TYPE ERR");
        row(data + "CLFL|GETX", "0.0000");
        row(data + text + R"("D"|PURFL|RCLPT)", "FL NOT FOUND");
        row(data + text + R"("D"|PURFL|"T"|1|SEEKPTA|GETREC|AVIEW)", "CDE");
        row(data + text + R"("D"|FLSIZE|50|RESZFL|"T"|0|SEEKPTA|GETREC|AVIEW)", "AB");
        row(data + text + R"("D"|FLSIZE|5|RESZFL|4|SEEKPT|GETX)", "0.0000");
        row(data + "1|RESZFL", "FL SIZE ERR");
        row(data + "-1|RESZFL|GETX", "7.0000");
        row(text + "-1|RESZFL", "FL SIZE ERR");
        row(data + "0|SEEKPT|10.011|GETRX|RCL 11", "8.0000");
        row(data + "2|PSIZE|GETR|RCL 01", "8.0000");
        row(data + "SAVER", "END OF FL");
        row(data + "3|PSIZE|5|STO 02|SAVER|2|SEEKPT|GETX", "5.0000");
        row(data + text + "2|EMDIRX|ARCL X|AVIEW", "T      AS");
        row(data + "2|EMDIRX", "0.0000");
        row(data + text + "EMDIR", "108.0000");
        row(text + "RCLPT", "1.0030");
        row(text + "ASROOM", "55.0000");
        row(text + "0.002|SEEKPT", "END OF REC");
        row(text + "2|SEEKPT", "END OF FL");
        row(text + R"(0|SEEKPT|"DE"|POSFL)", "1.0010");
        row(text + R"(0|SEEKPT|"BC"|POSFL)", "-1.0000");
        row(text + R"(1|SEEKPT|"1234567890"|>"1234567890123"|ARCLREC|FS? 17|RCLPT)", "1.0010");
        row(R"("T"|60|CRFLAS|"ABCDEFGHIJKLMNO"|LBL 01|APPCHR|GTO 01)", "REC TOO LONG");
        row(text + R"("T"|SAVEAS)", "NO DRIVE");
        row(R"("NONE"|SAVEP)", "NAME ERR");
        row(R"(LBL "P"|"P"|SAVEP|RCLPT)", "14.0000");
        row(data + R"(",D"|SAVEP)", "DUP FL");
    }

    void shows() {
        QFETCH(QString, steps);
        test::Rig rig;
        QTEST(run(rig, steps), "display");
    }

    void textIsEditedAsAListOfStringsWouldBe() {
        test::Rig rig;
        run(rig, R"("T"|100|CRFLAS|"FIRST"|APPREC)");
        QStringList records{"FIRST"};
        std::mt19937 random(41);
        const auto below = [&](qsizetype count) { return static_cast<qsizetype>(random() % static_cast<u32>(count)); };
        for (int round = 0; round < 60; ++round) {
            const qsizetype record = below(records.size());
            const qsizetype at = below(records[record].size());
            const QString word = QString("QWERTYUIOP").mid(below(5), 1 + below(5));
            const QStringList functions{"APPREC", "INSREC", "APPCHR", "INSCHR", "DELCHR", "DELREC"};
            const QString& name = functions[below(records.size() > 1 ? 6 : 4)];
            if (name.startsWith("DEL"))
                records[record].remove(name == "DELCHR" ? at : 0, name == "DELCHR" ? 2 : records[record].size());
            else if (name.endsWith("REC"))
                records.insert(name == "APPREC" ? records.size() : record, word);
            else
                records[record].insert(name == "APPCHR" ? records[record].size() : at, word);
            records.removeAll(QString());
            run(rig, QString(R"(%1.%2|SEEKPT|"%3"|2|%4)").arg(record).arg(at, 3, 10, QChar('0')).arg(word, name));
        }
        run(rig, "0|SEEKPT");
        for (const QString& record : records) {
            std::string read;
            do {
                rig.execute("GETREC");
                read += rig.alphaText();
            } while (rig.machine.memory().flag(17));
            QCOMPARE(QString::fromStdString(read), record);
        }
        rig.execute("GETREC");
        QCOMPARE(rig.shown(), "END OF FL");
    }

    void programsComeBack() {
        test::Rig rig;
        load(rig, R"(LBL "ONE"|LBL 01|GTO 02|5|LBL 02|1|END|LBL "TWO"|2|END)");
        const std::vector<focal::Program> saved = hp41cx::programsIn(rig.machine.memory());
        for (const auto& [alpha, function] :
             {std::pair("TWO,F", "SAVEP"), std::pair("ONE,F", "SAVEP"), std::pair("TWO", "SAVEP"),
              std::pair("ONE", "PCLPS"), std::pair("TWO", "GETP"), std::pair("F", "GETP"),
              std::pair("TWO", "GETSUB")}) {
            rig.alpha(alpha);
            rig.execute(function);
        }
        QVERIFY(hp41cx::programsIn(rig.machine.memory()) == saved);
        rig.execute("ONE");
        QCOMPARE(rig.x(), 1);
    }

    void labelsGetTheirKeysBackInUserMode_data() {
        QTest::addColumn<double>("x");
        QTest::newRow("@USER 'ONE' GETP 4 @LN") << 1.0;
        QTest::newRow("@USER 'ONE' GETSUB 4 @SHIFT @LOG") << 2.0;
        QTest::newRow("@USER 'FACT' 15 PASN 'ONE' GETP 4 @LN") << 1.0;
        QTest::newRow("@USER 'FACT' 14 PASN 'ONE' GETP 4 @LOG") << 24.0;
        QTest::newRow("'ONE' GETP @USER 1 @LN") << 0.0;
        QTest::newRow("'FACT' 15 PASN 'ONE' GETP @USER 4 @LN") << 24.0;
        QTest::newRow("'FACT' 15 PASN 'ONE' GETP 14 PASN @USER 4 @LN") << 24.0;
    }

    void labelsGetTheirKeysBackInUserMode() {
        test::Rig rig;
        load(rig, R"(LBL "ONE"|1|RTN|LBL "NONE"|LBL "TWO"|2|END)");
        rig.perform("'TWO' -14 PASN 'ONE' 15 PASN SAVEP PCLPS CLKEYS");
        rig.perform(QTest::currentDataTag());
        QTEST(rig.x(), "x");
    }

    void aProgramThatReplacesItselfRunsOn() {
        test::Rig rig;
        run(rig, R"(LBL "A"|FS?C 00|GTO 01|"A,NEXT"|SAVEP|RTN|LBL 01|42|END)");
        rig.alpha("A");
        rig.execute("PCLPS");
        rig.keys("PRGM SHIFT 7 0 0"); // SF 00
        rig.execute("GETP");
        rig.keys("PRGM SHIFT EEX"); // RTN
        rig.alpha("NEXT");
        rig.keys("R/S");
        QCOMPARE(rig.x(), 42);
        QCOMPARE(namesInMemory(rig), "A");
    }

    void aDamagedProgramFileIsRefused() {
        test::Rig rig;
        run(rig, R"(LBL "P"|"P"|SAVEP)");
        constexpr std::size_t firstContents = 0xBD;
        rig.machine.memory().write(firstContents, rig.machine.memory().read(firstContents) ^ 1);
        rig.execute("GETSUB");
        QCOMPARE(rig.shown(), "CHKSUM ERR");
    }

    void theDirectoryCanBeStoppedAndStepped() {
        test::Rig rig;
        if (rig.machine.hasOwnersRoms())
            QSKIP("an owner's ROMs stay awake in the directory, so a tap never settles");
        rig.execute("EMDIR");
        QCOMPARE(rig.shown(), "DIR EMPTY");
        run(rig, R"("DATA"|3|CRFLD|"TEXTFIL"|12|CRFLAS|"LAST"|1|CRFLD)");
        rig.keys("SHIFT ENTER");
        for (const char* key : {"4", "R/S"}) {
            rig.setKey(key, true);
            rig.run(100 * millisecond);
            rig.setKey(key, false);
            rig.run(300 * millisecond);
        }
        QCOMPARE(rig.shown(), "DATA    D003");
        rig.keys("SST SST SHIFT SST");
        QCOMPARE(rig.shown(), "TEXTFIL A012");
        rig.keys("BACK");
        QCOMPARE(run(rig, "CLA|FLSIZE"), "12.0000");
    }

    /// Only synthetic steps can spoil the directory, and even then no function may hang or touch other memory.
    void aSpoiledDirectoryDoesNoHarm() {
        std::mt19937_64 random(7);
        for (int round = 0; round < 40; ++round) {
            test::Rig rig(Setup{});
            if (rig.machine.hasOwnersRoms())
                QSKIP("this is a promise of our firmware only");
            run(rig, R"("T"|20|CRFLAS|"ABC"|APPREC)");
            for (std::size_t address = 0x41; address < 0xBE; ++address)
                rig.machine.memory().write(address, random());
            rig.machine.memory().write(0xBE, (random() % 4) << 52 | (random() & 0x03F'00F'07F));
            run(rig,
                R"(SF 25|APPREC|SF 25|GETREC|SF 25|POSFL|SF 25|INSCHR|SF 25|DELREC|SF 25|GETX|EMROOM|"T"|SF 25|GETP|)"
                R"(9|SF 25|RESZFL|SF 25|PURFL|42)");
            QCOMPARE(rig.shown(), "42.0000");
            QCOMPARE(hp41cx::programsIn(rig.machine.memory()).size(), 2U);
        }
    }
};

PARLOR_TEST(ExtendedMemoryTest)
#include "ExtendedMemoryTest.moc"
