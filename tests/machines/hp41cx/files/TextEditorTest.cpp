#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

using namespace parlor;

namespace {

/// In the editor, on a new file of that many registers.
test::Rig editing(std::string_view size = "9") {
    test::Rig rig(Setup{});
    rig.alpha("T");
    rig.type(size);
    rig.execute("CRFLAS");
    rig.execute("ED");
    return rig;
}

/// Leaves the editor, and reads the records back with a bar after each.
QString contents(test::Rig& rig) {
    rig.keys("ON 0");
    rig.execute("SEEKPT");
    QString text;
    for (rig.execute("GETREC"); rig.shown() != "END OF FL"; rig.execute("GETREC"))
        text += QString::fromStdString(rig.alphaText()) + (rig.machine.memory().flag(17) ? "" : "|");
    return text;
}

} // namespace

class TextEditorTest : public QObject {
    Q_OBJECT

private slots:
    void edits_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("display");
        QTest::addColumn<QString>("records");
        const auto row = [](const char* keys, const char* display, const char* records) {
            QTest::newRow(keys) << QString("SIGMA+ 1/X SQRT ") + keys << display << records;
        };
        row("LOG", "00 ABCD_", "ABCD|");
        row("USER USER LN", "00 AE_", "AEC|");
        row("USER USER SHIFT STO LN", "00 AE_C", "AEBC|");
        row("BACK", "00 AB_", "AB|");
        row("SHIFT USER BACK", "00 _C", "BC|");
        row("BACK BACK BACK", "00 _", "`|");
        row("BACK BACK BACK LN", "00 E_", "E|");
        row("R/S LOG SHIFT R/S LN", "01 E_", "ABC|E|D|");
        row("R/S LOG SHIFT SST PRGM", "00 A_C", "ABC|D|");
        row("R/S LOG SST SST", "01 D_", "ABC|D|");
        row("R/S LOG SHIFT BACK", "00 _BC", "ABC|");
        row("R/S LOG R/S LN SHIFT RCL 0 0 1 TAN", "01 J_", "ABC|J|E|");
        row(". LN USER USER", "00 ABCE", "ABC,E|");
        row("ALPHA 1 CHS SIN 2", "00 ABC1-2_", "ABC1-2|");
    }

    void edits() {
        QFETCH(QString, keys);
        test::Rig rig = editing();
        rig.keys(keys.toStdString());
        QTEST(QString::fromStdString(rig.shown()), "display");
        QTEST(contents(rig), "records");
    }

    void aLongRecordSlidesUnderTheCursor() {
        test::Rig rig = editing();
        rig.type("ABCDEFGHIJKLMNOPQRSTUVWX");
        QCOMPARE(rig.shown(), "NOPQRSTUVWX_");
        rig.keys("SHIFT USER");
        QCOMPARE(rig.shown(), "HIJKL_NOPQRS");
        rig.run(500 * millisecond);
        QCOMPARE(rig.shown(), "HIJKLMNOPQRS");
        rig.keys("SHIFT USER");
        QCOMPARE(rig.shown(), "00 _BCDEFGHI");
    }

    void aFullFileTakesNoMore() {
        test::Rig rig = editing("1");
        rig.type("ABCDEFG");
        rig.keys("R/S");
        QCOMPARE(contents(rig), "ABCDE|");
    }

    void itEndsByItselfAndLeavesTheModesAlone() {
        test::Rig rig = editing();
        rig.keys("SHIFT STO");
        rig.run(330 * second);
        QCOMPARE(rig.shown(), "9.0000");
        QCOMPARE(rig.machine.lcd().annunciators(), 0);
    }
};

PARLOR_TEST(TextEditorTest)
#include "TextEditorTest.moc"
