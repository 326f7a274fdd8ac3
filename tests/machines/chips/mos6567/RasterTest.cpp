#include "tests/machines/chips/mos6567/Rig.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::mos6567;

class RasterTest : public QObject {
    Q_OBJECT

    /// The cycles of a line in which BA is low, as "first-last".
    static QString busCycles(test::VicRig& rig, int line) {
        QList<int> low;
        for (rig.runTo(line, 1); rig.vic.line() == line; rig.run(1)) {
            if (rig.vic.wantsBus())
                low << rig.vic.cycle();
        }
        return low.isEmpty() ? QString() : QString("%1-%2").arg(low.first()).arg(low.last());
    }

private slots:
    void drawsEachMode_data() {
        QTest::addColumn<int>("control1");
        QTest::addColumn<int>("control2");
        QTest::addColumn<QString>("pixels");
        // The cell has the bits 00011011, the code $81 and the colour 13; the backgrounds are 4, 5, 6 and 7.
        QTest::newRow("text") << 0x1B << 0x08 << "2444DD4DD";
        QTest::newRow("multicolour text") << 0x1B << 0x18 << "244556655";
        QTest::newRow("extended text") << 0x5B << 0x08 << "2666DD6DD";
        QTest::newRow("bitmap") << 0x3B << 0x08 << "211188188";
        QTest::newRow("multicolour bitmap") << 0x3B << 0x18 << "2448811DD";
        QTest::newRow("invalid") << 0x7B << 0x08 << "200000000";
        QTest::newRow("scrolled") << 0x1B << 0x0B << "2444444DD";
        QTest::newRow("38 columns") << 0x1B << 0x00 << "22222222D";
        QTest::newRow("24 rows") << 0x13 << 0x08 << "222222222";
        QTest::newRow("blanked") << 0x0B << 0x08 << "222222222";
    }

    void drawsEachMode() {
        QFETCH(int, control1);
        QFETCH(int, control2);
        for (const Model model : {Model::Mos6567R8, Model::Mos6569, Model::Mos6567R56A}) {
            test::VicRig rig(model);
            rig.ram[rig.screen] = 0x81;
            rig.colors[0] = 13;
            rig.ram[rig.characters + 0x81 * 8] = rig.ram[rig.characters + 8] = rig.ram[rig.bitmap] = 0x1B;
            for (int background = 0; background < 4; ++background)
                rig.write(Background0 + background, 4 + background);
            rig.write(Pointers, (control1 & control1::bitmap) != 0 ? 0x18 : 0x14);
            rig.write(Control1, control1);
            rig.write(Control2, control2);
            rig.runFrames(2);
            QTEST(QString::fromStdString(rig.pixels(23, 51, 9)), "pixels");
        }
    }

    void badLinesTakeTheBus() {
        test::VicRig rig;
        QCOMPARE(busCycles(rig, 51), "12-54");
        QCOMPARE(busCycles(rig, 53), "");
        rig.runTo(60, 29);
        rig.write(Control1, 0x1C);
        QVERIFY(rig.vic.wantsBus());
        rig.write(Control1, 0x0B);
        QCOMPARE(busCycles(rig, 67), "12-54");
        QCOMPARE(busCycles(rig, 51), "");
    }

    void spritesTakeTheBus() {
        for (const Model model : {Model::Mos6569, Model::Mos6567R8}) {
            test::VicRig rig(model);
            rig.showSprite(0, 100, 20);
            QCOMPARE(busCycles(rig, 20), model == Model::Mos6569 ? "55-59" : "56-60");
            QVERIFY(!busCycles(rig, 40).isEmpty());
            QCOMPARE(busCycles(rig, 41), "");
        }
    }

    void rasterInterruptComesACycleLateInLineZero() {
        for (const int line : {300, 0}) {
            test::VicRig rig;
            rig.write(Raster, line);
            rig.write(Control1, line > 255 ? 0x9B : 0x1B);
            rig.write(IrqFlags, irq::all);
            rig.write(IrqMask, irq::raster);
            while (!rig.vic.irq())
                rig.run(rig.vic.quietCycles() + 1);
            QCOMPARE(rig.vic.line(), line);
            QCOMPARE(rig.vic.cycle(), line == 0 ? 2 : 1);
            QCOMPARE(rig.vic.read(IrqFlags), 0xF1);
            rig.write(IrqFlags, irq::raster);
            QVERIFY(!rig.vic.irq());
        }
    }

    void bordersOpenWhenTheirComparisonIsMissed() {
        test::VicRig rig;
        rig.runTo(100, 56);
        rig.write(Control2, 0x00);
        rig.write(Control2, 0x08);
        rig.runTo(249, 10);
        rig.write(Control1, 0x13);
        rig.runTo(300, 1);
        QCOMPARE(rig.pixels(342, 99, 4), "0022");
        QCOMPARE(rig.pixels(342, 100, 4), "0000");
        QCOMPARE(rig.pixels(22, 270, 4), "2200");
    }

    void colourChangesAPixelIntoTheNextCycle() {
        test::VicRig rig;
        rig.runTo(30, 17);
        rig.write(BorderColor, 7);
        rig.runTo(300, 1);
        QCOMPARE(rig.pixels(23, 30, 4), "2277");
    }

    void the8565ShowsAGreyDotAndLatchesThePenSooner() {
        test::VicRig rig(Model::Mos8565);
        rig.runTo(30, 17);
        rig.write(BorderColor, 7);
        rig.runTo(100, 30);
        rig.vic.setLightPen(true);
        rig.runTo(300, 1);
        QCOMPARE(rig.pixels(23, 30, 4), "2F77");
        QCOMPARE(rig.vic.read(PenX), 69);
    }

    void lightPenLatchesOnceAFrame() {
        test::VicRig rig;
        for (const int line : {100, 120}) {
            rig.runTo(line, 30);
            rig.vic.setLightPen(true);
            rig.run(1);
            rig.vic.setLightPen(false);
        }
        QCOMPARE(rig.vic.read(PenY), 100);
        QCOMPARE(rig.vic.read(PenX), 70);
    }
};

PARLOR_TEST(RasterTest)
#include "RasterTest.moc"
