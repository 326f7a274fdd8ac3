#include "machines/vic20/Vic20.h"
#include "tests/support/Test.h"
#include "widgets/vic20/CodeGrid.h"
#include "widgets/vic20/ScreenPanel.h"
#include "widgets/vic20/SoundPanel.h"

#include <QLabel>

using namespace parlor;

class Vic20PanelsTest : public QObject {
    Q_OBJECT

    static View viewAfter(const std::vector<PokeAction>& pokes) {
        auto machine = std::make_shared<vic20::Vic20>();
        machine->boot();
        for (const PokeAction& poke : pokes)
            machine->apply(poke);
        return {.machine = machine};
    }

private slots:
    void explainsTheCellUnderThePointer() {
        vic20::ScreenPanel panel;
        panel.setView(viewAfter({{{0x1E00 + 22 * 10 + 3}, {81, 87}}, {{0x9600 + 22 * 10 + 3}, {2, 13}}}));
        const auto* details = panel.findChild<QLabel*>("details");
        panel.setPointer(QPoint(20 + 3 * 8 + 7, 22 + 10 * 8));
        QCOMPARE(details->text(),
                 "Row 10, column 3: code 81 at $1EDF\nColour 2 (red) at $96DF\nIts pixels are at $8288");

        panel.setPointer(QPoint(2, 2));
        QVERIFY(details->text().contains("code 81"));
        QTest::keyClick(panel.findChild<vic20::CodeGrid*>(), Qt::Key_Right);
        QVERIFY(details->text().contains("code 87 at $1EE0\nColour 13 (green, multicolour)"));
    }

    void namesEachVoicesPitch() {
        vic20::SoundPanel panel;
        panel.setView(viewAfter({{{0x900A}, {0, 237, 0, 200, 15}}}));
        QCOMPARE(panel.findChild<QLabel*>("voice1")->text(), "Bass, $900A = 0: off");
        QCOMPARE(panel.findChild<QLabel*>("voice2")->text(), "Alto, $900B = 237: 444 Hz, near A4");
        QCOMPARE(panel.findChild<QLabel*>("voice4")->text(), "Noise, $900D = 200: on");
    }
};

PARLOR_TEST(Vic20PanelsTest)
#include "Vic20PanelsTest.moc"
