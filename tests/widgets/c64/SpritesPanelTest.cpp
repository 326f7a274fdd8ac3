#include "widgets/c64/SpritesPanel.h"

#include "machines/c64/C64.h"
#include "machines/core/Snapshot.h"
#include "tests/support/Test.h"

#include <QLabel>

using namespace parlor;

class SpritesPanelTest : public QObject {
    Q_OBJECT

private slots:
    void showsShapesPlacesAndPresentCollisions() {
        const auto machine = std::make_shared<c64::C64>(Setup{});
        machine->boot();
        const auto poke = [&](u32 address, Bytes bytes) { machine->apply(PokeAction{{address}, std::move(bytes)}); };
        poke(0x0340, Bytes(63, 0xF0));
        poke(0x07F8, Bytes(8, 0x0340 / 64));
        poke(0xD000, {40, 200, 42, 210});
        poke(0xD010, {3});
        poke(0xD015, {3});
        poke(0xD027, {7, 2});
        Output output = Output::discarding();
        machine->runUntil(machine->now() + second / 10, output);

        c64::SpritesPanel panel;
        const auto label = [&](const char* name) { return panel.findChild<QLabel*>(name); };
        const u64 hash = stateHash(*machine);
        panel.setView({.machine = machine});
        QCOMPARE(stateHash(*machine), hash);
        QCOMPARE(label("details0")->text(), "Sprite 0\nX 296, Y 200\nyellow\nhits a sprite");
        QVERIFY(label("details2")->text().startsWith("Sprite 2, off"));
        const QImage shape = label("picture1")->pixmap().toImage();
        QCOMPARE(shape.pixel(11, 0), mos6567::palette[2]);
        QVERIFY(shape.pixel(12, 0) != mos6567::palette[2]);

        poke(0xD001, {150});
        panel.setView({.machine = machine});
        QCOMPARE(label("details1")->text(), "Sprite 1\nX 298, Y 210\nred");
    }
};

PARLOR_TEST(SpritesPanelTest)
#include "SpritesPanelTest.moc"
