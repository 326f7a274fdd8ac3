#include "tests/machines/chips/mos6567/Rig.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::mos6567;

class SpritesTest : public QObject {
    Q_OBJECT

    static int heightAt(const test::VicRig& rig, int x) {
        int lines = 0;
        for (int line = 51; line <= 250; ++line)
            lines += rig.pixels(x, line, 1) != "0" ? 1 : 0;
        return lines;
    }

private slots:
    void appearBelowTheirY() {
        for (const Model model : {Model::Mos6567R8, Model::Mos6569, Model::Mos6567R56A}) {
            test::VicRig rig(model);
            for (int index = 0; index < 8; ++index)
                rig.showSprite(index, 30 + 37 * index, 100);
            rig.runFrames(2);
            for (int index = 0; index < 8; ++index) {
                QCOMPARE(rig.pixels(29 + 37 * index, 101, 26), "0" + std::string(24, "89ABCDEF"[index]) + "0");
                QCOMPARE(heightAt(rig, 30 + 37 * index), 21);
            }
        }
    }

    void expandAndTakeThreeColours() {
        test::VicRig rig;
        rig.ram[rig.solidSprite] = 0x1B;
        rig.showSprite(0, 50, 100);
        rig.write(SpriteShared0, 3);
        rig.write(SpriteShared1, 5);
        rig.write(SpriteMulticolor, 1);
        rig.runFrames(1);
        QCOMPARE(rig.pixels(50, 101, 8), "00338855");
        rig.write(SpriteWide, 1);
        rig.write(SpriteTall, 1);
        rig.runFrames(1);
        QCOMPARE(rig.pixels(50, 102, 16), "0000333388885555");
        QCOMPARE(heightAt(rig, 97), 42);
        QCOMPARE(heightAt(rig, 98), 0);
    }

    void aHiddenSpriteStillCoversTheOnesBehindIt() {
        test::VicRig rig;
        rig.ram[rig.characters] = 0xCC;
        rig.colors.fill(1);
        rig.showSprite(0, 28, 50);
        rig.showSprite(1, 24, 50);
        rig.write(SpriteBehind, 1);
        rig.runFrames(1);
        QCOMPARE(rig.pixels(24, 51, 8), "99991188");
    }

    void collisionsInterruptOnceUntilRead() {
        test::VicRig rig;
        rig.write(IrqMask, irq::spriteSprite);
        rig.showSprite(1, 100, 100);
        rig.showSprite(4, 123, 120);
        rig.showSprite(6, 147, 120);
        rig.ram[rig.screen + 9 * 40 + 17] = 1;
        rig.ram[rig.characters + 8] = 0x80;
        rig.runFrames(1);
        QVERIFY(rig.vic.irq());
        rig.write(IrqFlags, irq::all);
        rig.runFrames(1);
        QVERIFY(!rig.vic.irq());
        QCOMPARE(rig.vic.read(SpriteHitsSprite), 0x12);
        QCOMPARE(rig.vic.read(SpriteHitsSprite), 0);
        QCOMPARE(rig.vic.read(SpriteHitsGraphics), 0x40);
    }

    void aReadHidesTheNextTwelvePixelsCollisions() {
        // Cycle 30 draws from X 120. The two sprites share one pixel.
        for (const int shared : {131, 132}) {
            test::VicRig rig;
            rig.showSprite(0, shared - 23, 100);
            rig.showSprite(1, shared, 100);
            rig.runTo(102, 29);
            QCOMPARE(rig.vic.read(SpriteHitsSprite), 3);
            rig.run(10);
            QCOMPARE(rig.vic.read(SpriteHitsSprite), shared == 131 ? 0 : 3);
        }
    }

    void crunchingMissesTheLastByte() {
        test::VicRig rig;
        rig.ram[rig.solidSprite + 63] = 0xFF;
        rig.write(SpriteTall, 1);
        rig.showSprite(0, 100, 100);
        rig.runTo(101, 15);
        rig.write(SpriteTall, 0);
        rig.runTo(300, 1);
        QCOMPARE(heightAt(rig, 100), 43);
    }
};

PARLOR_TEST(SpritesTest)
#include "SpritesTest.moc"
