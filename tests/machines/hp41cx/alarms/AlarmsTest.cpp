#include "machines/formats/focal/Listing.h"
#include "machines/hp41cx/Programs.h"
#include "machines/hp41cx/Transfer.h"
#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

#include <fmt/format.h>
#include <set>

using namespace parlor;

namespace {

/// Its clock starts at noon on 1 April 1985.
struct Bench : test::Rig {
    Bench() : Rig(Setup{}) {
        hp41cx::loadPrograms(machine,
                             focal::compileListing("LBL \"TICK\"\n1\nST+ 00\nEND\nLBL \"SPIN\"\nLBL 01\nGTO 01\n"));
    }

    void set(std::string_view message, double time, double date = 0, double interval = 0) {
        alpha(message);
        setNumber(hp41cx::reg::z, interval);
        setNumber(hp41cx::reg::y, date);
        setNumber(hp41cx::reg::x, time);
        execute("XYZALM");
    }
    /// The interval, date, time and message of an alarm; or the error.
    QString recall(int alarm) {
        setNumber(hp41cx::reg::x, alarm);
        execute("RCLALM");
        if (shown() == "NO SUCH ALM")
            return "none";
        return QString::fromStdString(
            fmt::format("{:g} {:.6f} {:g} {}", number(hp41cx::reg::z), number(hp41cx::reg::y), x(), alphaText()));
    }
    void runTo(int seconds) { run(seconds * second - machine.now()); }
    double ticks() const { return number(data(0)); }
};

} // namespace

class AlarmsTest : public QObject {
    Q_OBJECT

private slots:
    void areKeptInOrderAndCleared() {
        Bench bench;
        const std::size_t room = hp41cx::freeRegisters(bench.machine.memory());
        bench.set("HI", 13);
        bench.set("", -1, 4.021985, 1.3);
        bench.keys("SHIFT XEQ ALPHA SIGMA+ 1/X 8 ALPHA LN"); // a key assignment moves the buffer
        bench.set("ABCDEFGHIJKLMNOPQRSTUVWX", 12.3);
        QCOMPARE(bench.recall(1), "0 4.011985 12.3 ABCDEFGHIJKLMNOPQRSTUVWX");
        QCOMPARE(bench.recall(2), "0 4.011985 13 HI");
        QCOMPARE(bench.recall(3), "1.3 4.021985 13 ");
        QCOMPARE(bench.recall(4), "none");

        bench.alpha("HI");
        bench.execute("CLALMA");
        bench.execute("CLALMA");
        QCOMPARE(bench.shown(), "NO SUCH ALM");
        bench.keys("1");
        bench.execute("CLALMX");
        QCOMPARE(bench.recall(1), "1.3 4.021985 13 ");
        bench.set("MORE", 20);
        bench.execute("CLRALMS");
        bench.execute("ALMCAT");
        QCOMPARE(bench.shown(), "CAT EMPTY");
        QCOMPARE(hp41cx::freeRegisters(bench.machine.memory()), room - 1);
    }

    void refuseWhatIsNoTime() {
        Bench bench;
        bench.set("", 25);
        QCOMPARE(bench.shown(), "DATA ERROR X");
        bench.set("", 1, 13.451985);
        QCOMPARE(bench.shown(), "DATA ERROR Y");
        bench.set("", 1, 0, 0.00005);
        QCOMPARE(bench.shown(), "DATA ERROR Z");
        QCOMPARE(bench.recall(1), "none");
    }

    void fillMemoryWithoutHarm() {
        Bench bench;
        const auto programs = hp41cx::programsIn(bench.machine.memory());
        int count = 0;
        do
            bench.set("A MESSAGE OF SOME LENGTH", 23 - count % 9, 0, 1);
        while (bench.shown() != "NO ROOM" && ++count < 100);
        QCOMPARE(count, 35);
        QVERIFY(hp41cx::programsIn(bench.machine.memory()) == programs);
        QCOMPARE(bench.recall(count), "1 4.011985 23 A MESSAGE OF SOME LENGTH");
    }

    void aMessageRingsUntilAKeyIsPressed() {
        Bench bench;
        bench.set("WAKE UP", 12.02);
        bench.keys("ON");
        bench.runTo(119);
        QCOMPARE(bench.machine.activity(), hp41cx::Activity::Off);
        bench.output.sound.clear();
        bench.runTo(125);
        QCOMPARE(bench.shown(), "WAKE UP");
        QVERIFY(std::set(bench.output.sound.begin(), bench.output.sound.end()).size() > 1);
        bench.machine.settle();
        bench.keys("LN BACK");
        QCOMPARE(bench.shown(), "12.0200");
        QCOMPARE(bench.recall(1), "none");
    }

    void oneThatNobodyHearsIsKept() {
        Bench bench;
        bench.set("", 12.02);
        bench.runTo(200);
        QCOMPARE(bench.shown(), "12:02PM 04/01");
        bench.output.sound.clear();
        bench.runTo(260);
        QCOMPARE(std::set(bench.output.sound.begin(), bench.output.sound.end()).size(), 1U);
        QCOMPARE(bench.recall(1), "0 4.011985 12.02 ");
    }

    void aControlAlarmRunsItsProgramAgainAndAgain() {
        Bench bench;
        bench.set("LATER", 12.0245);
        bench.set("^^TICK", 12.01, 0, 0.003);
        bench.runTo(155);
        QCOMPARE(bench.ticks(), 4);
        QCOMPARE(bench.recall(2), "0.003 4.011985 12.03 ^^TICK");
    }

    void aLongAbsenceRingsOnce() {
        Bench bench;
        bench.set("^^TICK", 12.01, 0, 0.0007);
        bench.keys("ON");
        Setup later;
        later.timeOfDay += 7 * 24 * 3600 + bench.machine.now() / second;
        const Time stored = bench.machine.now();
        bench.machine.resume(later);
        bench.run(200 * millisecond);
        QCOMPARE(bench.ticks(), 1);
        QVERIFY(stored < 50 * second && bench.recall(1).startsWith("0.0007 4.081985 12.00"));
    }

    void aConditionalAlarmWaitsForAlmnow() {
        Bench bench;
        bench.set("^TICK", 12.01);
        bench.set("^TICK", 12.02);
        bench.runTo(90);
        QCOMPARE(bench.ticks(), 0);
        bench.keys("ON");
        bench.runTo(125);
        QCOMPARE(bench.ticks(), 1);
        bench.execute("ALMNOW");
        QCOMPARE(bench.ticks(), 2);
        QCOMPARE(bench.recall(1), "none");
    }

    void interruptARunningProgram() {
        Bench bench;
        bench.set("^^TICK", 12.003);
        bench.machine.apply(SettingAction{"speed", "authentic"});
        bench.execute("SPIN");
        QCOMPARE(bench.ticks(), 1);
        QCOMPARE(bench.machine.activity(), hp41cx::Activity::Running);
        bench.keys("R/S");
        bench.run(2 * second);
        QCOMPARE(bench.ticks(), 1);
    }

    void theCatalogueStopsStepsAndClears() {
        Bench bench;
        bench.set("HELLO", 13, 0, 1.3);
        bench.set("", 9, 4.031985);
        bench.keys("SHIFT ENTER");
        for (const char* key : {"5", "R/S"}) {
            bench.setKey(key, true);
            bench.run(100 * millisecond);
            bench.setKey(key, false);
            bench.run(300 * millisecond);
        }
        for (const auto& [keys, display] :
             {std::pair("RCL", "HELLO"), std::pair("9", "1:00:00.0 PM"), std::pair("LOG", "04/01/85 MON"),
              std::pair("7", "01:30:00.0"), std::pair("SST SST", "9:00AM 04/03"), std::pair("SHIFT SST", "HELLO"),
              std::pair("LOG SHIFT SST", "04/01/85 MON"), std::pair("SHIFT 7", "2:30PM 04/01"),
              std::pair("SHIFT SQRT", "9:00AM 04/03"), std::pair("BACK", "9.0000")}) {
            bench.keys(keys);
            QCOMPARE(bench.shown().c_str(), display);
        }
        QCOMPARE(bench.recall(2), "none");
        for (std::size_t address = hp41cx::reg::firstMain + 3; address < hp41cx::reg::firstMain + 32; ++address)
            QCOMPARE(bench.machine.memory().read(address), 0U);
    }
};

PARLOR_TEST(AlarmsTest)
#include "AlarmsTest.moc"
