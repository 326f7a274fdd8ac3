#include "games/pool64/Simulation.h"
#include "tests/games/pool64/rig/Referee.h"
#include "tests/games/pool64/rig/Solo.h"
#include "tests/support/Test.h"

#include <numbers>
#include <random>

using namespace parlor;
using namespace parlor::pool64;

/// The game's physics on a bare 6502, against floating-point geometry. Each test prints the worst case that it saw.
class PhysicsTest : public QObject {
    Q_OBJECT

    Simulation table_{1};
    std::mt19937 random_;

    double between(double low, double high) { return low + (high - low) * static_cast<double>(random_()) * 0x1p-32; }
    Point anyDirection() { return rotated({1, 0}, between(0, 360)); }
    Point anywhere(double margin = 0.1) {
        return {between(playingArea.left + margin, playingArea.right - margin),
                between(playingArea.top + margin, playingArea.bottom - margin)};
    }
    static double degreesBetween(Point a, Point b) {
        return std::abs(std::atan2(cross(a, b), dot(a, b))) * 180 / std::numbers::pi;
    }
    static double energyOf(const Scene& scene) {
        double energy = 0;
        for (int number = 0; number < ballCount; ++number)
            energy += dot(scene.ball(number).velocity, scene.ball(number).velocity);
        return energy;
    }
    static Scene emptyTable() {
        Scene scene;
        for (std::size_t number = 0; number < ballCount; ++number)
            scene.bytes[Scene::States + number] = 0x81;
        return scene;
    }
    Ball cueBall() const { return table_.scene().ball(0); }

    /// Seven balls, most of them touching another or a cushion if `crowded`.
    Scene anyLayout(bool crowded) {
        Scene scene = emptyTable();
        for (int number = 0; number < ballCount;) {
            Point place = crowded ? anywhere(-30) : anywhere();
            if (crowded && number > 0 && random_() % 4 != 0)
                place = scene.ball(static_cast<int>(random_() % static_cast<u32>(number))).place +
                        anyDirection() * between(12, 12.3);
            const Box cloth{playingArea.left, playingArea.top, playingArea.right - 0.01, playingArea.bottom - 0.01};
            place = cloth.nearestTo(place);
            bool free = true;
            for (int other = 0; other < number; ++other)
                free = free && length(scene.ball(other).place - place) >= diameter;
            if (free)
                scene.setBall(number++, place);
        }
        return scene;
    }

    struct Hit {
        /// Between the incoming path and the line of centres at the first contact on that path.
        double cut = 0;
        Point centres;
        Point incoming;
        Point cueBall;
        Point objectBall;
    };

    /// A hit in the open, judged from the cue ball's last place and velocity before it.
    std::optional<Hit> hitAt(double cut) {
        const double speed = 0.57 * std::pow(8 / 0.57, between(0, 1));
        const Point object = anywhere(40), direction = anyDirection();
        const Point ghost = object - rotated(direction, random_() % 2 == 0 ? cut : -cut) * diameter;
        Scene scene = emptyTable();
        scene.setBall(0, ghost - direction * (speed * between(0, 2.5) + 0.15), direction * speed);
        scene.setBall(1, object);
        table_.setScene(scene);
        Ball before = cueBall();
        while (table_.rollFrame() && table_.scene().at(Scene::Hits) == 0)
            before = cueBall();
        const Scene after = table_.scene();
        if (after.at(Scene::Hits) == 0 || length(before.velocity) < 0.5)
            return {};
        const Point way = unit(before.velocity), gap = object - before.place;
        const double aside = cross(way, gap);
        const Point centres = gap - way * (dot(way, gap) - std::sqrt(diameter * diameter - aside * aside));
        return Hit{degreesBetween(way, centres), centres, before.velocity, after.ball(0).velocity,
                   after.ball(1).velocity};
    }

private slots:
    void init() { random_.seed(1985); }

    void cueBallLeavesTowardTheCrosshairAndRollsStraight() {
        double worstAngle = 0, worstDrift = 0;
        for (int shot = 0; shot < 1500; ++shot) {
            const Point start = anywhere(12), crosshair = crosshairFor(start, anyDirection(), between(11, reach));
            Scene scene = emptyTable();
            scene.setBall(0, start);
            table_.setScene(scene);
            table_.shoot(crosshair);
            const Point first = cueBall().velocity;
            worstAngle = std::max(worstAngle, degreesBetween(first, crosshair - start));
            QVERIFY(std::abs(length(first) - speedPerPixel * length(crosshair - start)) < 0.001);
            while (table_.rollFrame() && cueBall().velocity.x * first.x >= 0 && cueBall().velocity.y * first.y >= 0)
                worstDrift = std::max(worstDrift, std::abs(cross(unit(crosshair - start), cueBall().place - start)));
        }
        qInfo("%.3f degrees, %.3f pixels", worstAngle, worstDrift);
        QVERIFY(worstAngle < 1 && worstDrift < 1);
    }

    void objectBallLeavesAlongTheLineOfCentresAtARightAngle() {
        double worstLine = 0, worstParting = 0, worstSpeed = 0;
        int judged = 0;
        for (int shot = 0; shot < 8000; ++shot) {
            const auto hit = hitAt(between(0, 60));
            if (!hit)
                continue;
            ++judged;
            worstLine = std::max(worstLine, degreesBetween(hit->objectBall, hit->centres));
            const double passedOn = dot(hit->incoming, unit(hit->centres));
            worstSpeed = std::max(worstSpeed, std::abs(length(hit->objectBall) / passedOn - 1));
            if (hit->cut >= 15)
                worstParting = std::max(worstParting, std::abs(degreesBetween(hit->cueBall, hit->objectBall) - 90));
        }
        qInfo("%d hits: line %.2f degrees, parting %.2f degrees, speed %.3f", judged, worstLine, worstParting,
              worstSpeed);
        QVERIFY(judged > 7000);
        QVERIFY(worstLine < 3 && worstParting < 6);
        QVERIFY(worstSpeed < 0.2); // a frame's friction is in it
    }

    void fullHitStopsTheCueBall() {
        double worst = 0;
        for (int shot = 0; shot < 2000; ++shot) {
            const auto hit = hitAt(between(0, 1));
            QVERIFY(hit);
            worst = std::max(worst, length(hit->cueBall) / length(hit->incoming));
        }
        qInfo("keeps %.3f of its speed", worst);
        QVERIFY(worst < 0.1);
    }

    void cushionsMirrorThePathAndTakeSpeed() {
        double worstAngle = 0;
        int judged = 0;
        for (int shot = 0; shot < 1500; ++shot) {
            Scene scene = emptyTable();
            scene.setBall(0, anywhere(), anyDirection() * between(1, 8));
            table_.setScene(scene);
            for (Point before = cueBall().velocity; table_.rollFrame() && length(before) >= 0.5;) {
                const Point after = cueBall().velocity;
                const Point mirrored{std::copysign(before.x, after.x), std::copysign(before.y, after.y)};
                if (length(mirrored - before) > 0.01) {
                    ++judged;
                    worstAngle = std::max(worstAngle, degreesBetween(after, mirrored));
                    QVERIFY(length(after) < 0.9 * length(before) && length(after) > 0.6 * length(before));
                    break;
                }
                before = after;
            }
        }
        qInfo("%d bounces: %.3f degrees", judged, worstAngle);
        QVERIFY(judged > 1000 && worstAngle < 1);
    }

    void ballsNeverOverlapOrGainEnergyAndAllComeToRest() {
        int longest = 0;
        for (int shot = 0; shot < 2000; ++shot) {
            const Scene start = anyLayout(shot % 2 == 0);
            const Point way = start.ball(1).place + anyDirection() * between(0, 12) - start.cueBall();
            table_.setScene(start);
            table_.shoot(crosshairFor(start.cueBall(), way, between(8, 260)));
            Scene before = table_.scene();
            int frames = 0;
            for (bool rolls = true; rolls; ++frames) {
                rolls = table_.rollFrame();
                const Scene after = table_.scene();
                QCOMPARE(pool64::test::faultIn(after), "");
                QVERIFY(energyOf(after) <= energyOf(before));
                before = after;
            }
            QCOMPARE(energyOf(before), 0.0);
            longest = std::max(longest, frames);
        }
        qInfo("longest %d frames", longest);
        QVERIFY(longest < 8 * 50);
    }

    void thinHitsAreNotMissedAndNearMissesDoNotStick() {
        for (int shot = 0; shot < 2000; ++shot) {
            const Point object = anywhere(45), direction = anyDirection();
            const double aside = between(11, 13);
            Scene scene = emptyTable();
            scene.setBall(0, object - direction * between(8, 16) + rotated(direction, 90) * aside,
                          direction * between(2, 8));
            scene.setBall(1, object);
            table_.setScene(scene);
            for (int frame = 0; frame < 20 && dot(cueBall().place - object, direction) < 6; ++frame)
                table_.rollFrame();
            QVERIFY(dot(cueBall().place - object, direction) >= 6);
            if (std::abs(aside - diameter) > 0.2)
                QCOMPARE(table_.scene().at(Scene::Hits) > 0, aside < diameter);
        }
    }

    void breakScattersTheRack() {
        int scattered = 0;
        constexpr int breaks = 200;
        for (u32 seed = 0; seed < breaks; ++seed) {
            Scene rack = Simulation(seed).scene();
            rack.setBall(0, rounded({between(kitchen.left, kitchen.right), between(kitchen.top, kitchen.bottom)}));
            table_.setScene(rack);
            table_.shoot(crosshairFor(rack.cueBall(), rack.ball(1).place - rack.cueBall(), reach));
            std::array<double, ballCount> farthest{};
            while (table_.rollFrame())
                for (int number = 1; number < ballCount; ++number) {
                    double& distance = farthest[static_cast<std::size_t>(number)];
                    distance = std::max(distance, length(table_.scene().clothPlace(number) - rack.clothPlace(number)));
                }
            const auto moved = std::ranges::count_if(farthest, [](double distance) { return distance > diameter; });
            QVERIFY(moved >= 4);
            scattered += static_cast<int>(moved);
        }
        qInfo("%.2f balls leave the rack", scattered / double{breaks});
    }

    void pocketsSuitAPlayerWhoIsTwoDegreesOff() {
        constexpr int games = 60;
        int shots = 0;
        for (u32 seed = 1; seed <= games; ++seed)
            shots += pool64::test::ghostBallShots(seed, 2);
        qInfo("%.1f shots", shots / double{games});
        QVERIFY(shots >= 15 * games && shots <= 22 * games);
    }
};

PARLOR_TEST(PhysicsTest)
#include "PhysicsTest.moc"
