#include "games/pool64/Pool64.h"
#include "games/pool64/Simulation.h"
#include "tests/games/pool64/rig/Player.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::pool64;
using pool64::test::Player;

class PictureTest : public QObject {
    Q_OBJECT

    static u32 pixelAt(const Player& player, const Frame& frame, Point place) {
        const Point pixel = place - game().frameOrigin(player.session.machine());
        return frame.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

private slots:
    void ballsAndCushionsAreWhereTheStatusSays() {
        for (const char* video : {"ntsc", "pal"}) {
            const Player player({{"players", "1"}, {"video", video}});
            const Frame frame = player.session.picture();
            const Point centre = player.scene().cueBall();
            for (int y = -8; y < 8; ++y)
                for (int x = -8; x < 8; ++x) {
                    const Point offset{x + 0.5, y + 0.5};
                    QCOMPARE(pixelAt(player, frame, centre + offset) == 0xFFFFFFFF, length(offset) < radius);
                }
            for (const Point edge : {Point{cushions.left, 150},
                                     {cushions.right - 1, 150},
                                     {150, cushions.top},
                                     {150, cushions.bottom - 1}})
                QCOMPARE(pixelAt(player, frame, edge), 0xFF000000);
            for (const Point pocket : pockets)
                QCOMPARE(pixelAt(player, frame, pocket), 0xFF000000);
        }
    }

    /// Each frame on the screen is the next that the bare physics gives, however long that took to work out.
    void breaksRunAtTheFullFrameRate() {
        for (u32 seed = 1; seed <= 6; ++seed) {
            Player player({{"players", "1"}}, seed);
            player.clickAt({119, 96.0 + 17 * seed});
            player.session.pointAt(
                crosshairFor(player.scene().cueBall(), Point{248, 154} - player.scene().cueBall(), reach));
            Simulation bare(player.session.machine());
            bare.shoot(player.scene().crosshair());
            player.session.apply(JoystickAction{2, stick::fire});
            QVERIFY(player.runUntil([](const Scene& scene) { return scene.phase() == Phase::Roll; }));
            while (bare.rollFrame()) {
                const Scene shown = player.scene();
                for (int number = 0; number < ballCount; ++number) {
                    QCOMPARE(length(shown.clothPlace(number) - bare.scene().clothPlace(number)), 0.0);
                    const auto sprite = static_cast<u32>(number + 1);
                    const Point corner{player.peek(0xD000 + 2 * sprite) + 256.0 * (player.peek(0xD010) >> sprite & 1),
                                       static_cast<double>(player.peek(0xD001 + 2 * sprite))};
                    QVERIFY(length(corner + Point{8, 8} - shown.ball(number).place) < 0.71);
                }
                player.session.runFrames(1);
            }
            QCOMPARE(lateFrames(player.session.machine()), 0);
        }
    }

    void rematchLeavesNoTraceOfTheLastGame() {
        Player player({{"players", "1"}});
        player.play({110, 150}, {275, 156});
        player.clickAt(player.scene().cueBall() + Point{0, 8});
        player.rollOut();
        QCOMPARE(player.scene().phase(), Phase::Place);
        player.arrange({{77, 111}}, 5);
        player.play({102, 136}, {62, 96});
        player.session.run(3 * second);
        player.hold(2, stick::fire);
        player.session.run(second);
        QVERIFY(player.session.picture().pixels == Player({{"players", "1"}}, 2).session.picture().pixels);
    }
};

PARLOR_TEST(PictureTest)
#include "PictureTest.moc"
