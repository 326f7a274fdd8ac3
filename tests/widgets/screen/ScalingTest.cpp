#include "widgets/screen/Scaling.h"
#include "tests/support/Test.h"
#include "widgets/screen/FrameScaler.h"

#include <random>

using namespace parlor;

class ScalingTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{1};

    QImage noise() {
        QImage frame(40, 25, QImage::Format_RGB32);
        std::generate_n(reinterpret_cast<QRgb*>(frame.bits()), 40 * 25,
                        [&] { return static_cast<QRgb>(random_()) | 0xFF000000; });
        return frame;
    }

private slots:
    void placesAFrame() {
        QCOMPARE(placeFrame({320, 200}, 0.75, {1000, 500}, false), QRect(200, 0, 600, 500));
        QCOMPARE(placeFrame({320, 200}, 1, {1000, 500}, true), QRect(180, 50, 640, 400));
        QCOMPARE(placeFrame({720, 240}, 3.0 / 7, {1920, 1080}, true).size(), QSize(1440, 960));
        QCOMPARE(placeFrame({720, 240}, 0.5, {360, 400}, true).size(), QSize(360, 240));
    }

    void aWholeScaleOnlyRepeatsPixels() {
        const QImage frame = noise();
        FrameScaler scaler;
        scaler.update(frame, {120, 50}, false);
        QCOMPARE(scaler.image(), frame.scaled(120, 50));
    }

    void drawingOnlyTheChangeGivesTheWholePicture() {
        for (const QSize size : {QSize(97, 83), QSize(31, 19), QSize(160, 100)}) {
            QImage frame = noise();
            FrameScaler kept;
            kept.update(frame, size, true);
            for (int i = 0; i < 200; ++i) {
                frame.setPixel(static_cast<int>(random_() % 40), static_cast<int>(random_() % 25),
                               static_cast<QRgb>(random_()) | 0xFF000000);
                QVERIFY(kept.update(frame, size, true).width() < 8);
                FrameScaler fresh;
                fresh.update(frame, size, true);
                QCOMPARE(kept.image(), fresh.image());
            }
        }
    }
};

PARLOR_TEST(ScalingTest)
#include "ScalingTest.moc"
