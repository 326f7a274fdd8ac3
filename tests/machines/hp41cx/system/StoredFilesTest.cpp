#include "machines/base/BadInput.h"
#include "machines/hp41cx/ExtendedMemory.h"
#include "machines/hp41cx/Transfer.h"
#include "tests/machines/hp41cx/system/Calculator.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::hp41cx;

class StoredFilesTest : public QObject {
    Q_OBJECT

    static void setRoom(test::Rig& rig, const char* registers) { rig.machine.apply(SettingAction{"xmem", registers}); }
    static StoredFile fileOf(const char* name, std::string_view contents) {
        return imported({name, toBytes(asBytes(contents))});
    }

private slots:
    void growsWithoutLosingFiles() {
        test::Calculator calculator;
        calculator.perform("'T' 100 CRFLAS 'HELLO' APPREC");
        setRoom(calculator, "600");
        calculator.perform("EMROOM");
        QCOMPARE(calculator.x(), 498);
        // Across both seams, and back over them as the first file goes.
        calculator.perform("'D' 400 CRFLD 399 SEEKPT 7 SAVEX 'U' 50 CRFLAS 'WORLD' APPREC 'T' 0 SEEKPTA GETREC");
        QCOMPARE(calculator.alphaText(), "HELLO");
        calculator.perform("'T' PURFL 'U' 0 SEEKPTA GETREC");
        QCOMPARE(calculator.alphaText(), "WORLD");
        calculator.perform("'D' 399 SEEKPTA GETX");
        QCOMPARE(calculator.x(), 7);
    }

    void shrinksOnlyWhenTheFilesFit() {
        test::Calculator calculator;
        setRoom(calculator, "600");
        calculator.perform("'D' 125 CRFLD");
        QVERIFY_THROWS_EXCEPTION(BadInput, setRoom(calculator, "124"));
        calculator.machine.resume({.settings = {{"xmem", "124"}}});
        QVERIFY(calculator.machine.memory().hasModules());
        calculator.perform("124 RESZFL");
        setRoom(calculator, "124");
        QVERIFY(!calculator.machine.memory().hasModules());
        calculator.perform("'D' FLSIZE");
        QCOMPARE(calculator.x(), 124);
    }

    void takesTextsAndDataInAndOut() {
        test::Calculator calculator;
        setRoom(calculator, "600");
        calculator.perform("'PAD' 123 CRFLD");
        loadFile(calculator.machine, fileOf("notes.txt", "\xEF\xBB\xBFONE\r\n\r\nΣ \\x01\r\n"));
        loadFile(calculator.machine, fileOf("my values.CSV", "1.5\n-2e-30\n\"AB\"\n0\n$41424344454647\n"));
        calculator.perform("'NOTES' 0 SEEKPTA GETREC");
        QCOMPARE(calculator.alphaText(), "ONE");
        calculator.perform("3 EMDIRX 1 SEEKPT GETX");
        QCOMPARE(calculator.x(), -2e-30);
        const std::vector<StoredFile> files = filesIn(calculator.machine.memory());
        QCOMPARE(asText(exported(files.at(1))), "ONE\nΣ \\x01\n");
        QCOMPARE(exportedName(files.at(2)), "MY_VALU.csv");
        QCOMPARE(asText(exported(files.at(2))), "1.5\n-2E-30\n\"AB\"\n0\n$41424344454647\n");
        calculator.perform("EMROOM");
        QCOMPARE(calculator.x(), static_cast<double>(fileRoom(calculator.machine.memory())));
    }

    void takesAProgramOutAndIn() {
        test::Calculator first;
        first.enter("LBL \"P\";6;7;*;END");
        first.perform("'P' SAVEP");
        const StoredFile saved = filesIn(first.machine.memory()).at(0);
        test::Calculator second;
        loadFile(second.machine, imported({exportedName(saved), exported(saved)}));
        second.perform("'P' GETSUB P");
        QCOMPARE(second.x(), 42);
    }

    void refusesWhatItCannotHold() {
        test::Calculator calculator;
        loadFile(calculator.machine, fileOf("a.txt", "A"));
        const Memory before = calculator.machine.memory();
        QVERIFY_THROWS_EXCEPTION(BadInput, loadFile(calculator.machine, fileOf("A.csv", "1")));
        QVERIFY_THROWS_EXCEPTION(
            BadInput, loadFile(calculator.machine, fileOf("b.csv", QString("1\n").repeated(122).toStdString())));
        for (const char* line : {"1,5", "x", "1e100", "\"SEVENCH\"", ""})
            QVERIFY_THROWS_EXCEPTION(BadInput, fileOf("c.csv", line));
        QVERIFY_THROWS_EXCEPTION(BadInput, fileOf("d.txt", std::string(255, 'A')));
        QVERIFY(calculator.machine.memory() == before);
    }
};

PARLOR_TEST(StoredFilesTest)
#include "StoredFilesTest.moc"
