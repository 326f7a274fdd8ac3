#include "tests/machines/assembler/Sources.h"
#include "tests/support/Test.h"

#include <fmt/ranges.h>

using namespace parlor;

/// Sections, packed around fixed code.
class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void assembles_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("the tightest gap") << " room 0,8,$EE\n section\na fcb 1,b\n section\nb fcb 2,2,a\n org 4\n fcb 9"
                                          << "0105eeee09020200";
        QTest::newRow("a room opened again")
            << " room 0,2,7\n section\n fcb 1\n room 2,4,8\n section\n fcb 2\n room 0,2,7\n section\n fcb 3"
            << "01030208";
        QTest::newRow("too full") << " room 0,4,0\n org 2\n fcb 0\n section\n fcb 1,2,3"
                                  << "3 words do not fit";
        QTest::newRow("no room") << " section"
                                 << "needs a ROOM";
        QTest::newRow("overlap") << " room 0,4,0\n room 3,9,0"
                                 << "overlaps";
        QTest::newRow("backwards") << " room 4,0,0"
                                   << "must end after its start";
    }
    void assembles() {
        QFETCH(QString, source);
        QFETCH(QString, outcome);
        const assembler::Program program = test::assemble6809(source.toStdString());
        if (program.errors.empty())
            QCOMPARE(fmt::format("{:02x}", fmt::join(assembler::Mc6809Backend().encode(program, "rom"), "")),
                     outcome.toStdString());
        else
            QVERIFY2(QString::fromStdString(test::outcomeOf(program)).contains(outcome),
                     test::outcomeOf(program).c_str());
    }
};

PARLOR_TEST(RoomsTest)
#include "RoomsTest.moc"
