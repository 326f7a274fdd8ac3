#include "machines/c64/C64.h"
#include "machines/core/Snapshot.h"
#include "machines/formats/cbm/D64.h"
#include "machines/formats/cbm/DiskEditor.h"
#include "tests/machines/commodore/Desk.h"
#include "tests/machines/formats/cbm/Samples.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;
using test::Desk;

class DriveTest : public QObject {
    Q_OBJECT

    static constexpr u16 setFile = 0xFFBA, setName = 0xFFBD, open = 0xFFC0, chooseInput = 0xFFC6, read = 0xFFCF,
                         resetChannels = 0xFFCC, close = 0xFFC3, readStatus = 0xFFB7;
    static inline const cbm::Program noise = test::randomProgram(Desk::data, 300);

    static Bytes disk() {
        return cbm::encodeD64("TEST DISK", {{"FIRST", cbm::encodePrg(test::markingProgram(0x0801, 1))},
                                            {"NOISE", cbm::encodePrg(noise)}});
    }

    /// Opens a file, which is named for its channel.
    static void openChannel(Desk& desk, u8 channel, std::string_view name) {
        desk.put(Desk::data, toBytes(asBytes(name)));
        desk.call(
            {{setFile, {channel, 8, channel}}, {setName, {static_cast<u8>(name.size()), 0x00, 0x18}}, {open, {}}});
    }

    static std::string readChannel(Desk& desk, u8 channel, std::size_t count) {
        std::vector<std::pair<u16, Desk::Registers>> calls(count + 2, {read, {}});
        calls.front() = {chooseInput, {.x = channel}};
        calls.back() = {resetChannels, {}};
        std::string text;
        for (const Desk::Registers& out : desk.call(calls))
            text += static_cast<char>(out.a);
        return text.substr(1, count);
    }

    static Medium largeDisk() {
        cbm::DiskEditor editor({cbm::DiskLayout::Drive::C1581, 80}, "LARGE", "ID");
        editor.add("NOISE", cbm::Disk::Kind::Program, cbm::encodePrg(noise));
        return {"large.d81", "d81", Rom(editor.image())};
    }

    /// Saves the memory that `noise` takes.
    static void save(Desk& desk, u8 device, std::string_view name) {
        desk.put(0xFB, {0x00, 0x18});
        desk.put(0x1700, toBytes(asBytes(name)));
        desk.call({{setFile, {1, device, 1}},
                   {setName, {static_cast<u8>(name.size()), 0x00, 0x17}},
                   {0xFFD8, {0xFB, 0x2C, 0x19}}});
    }

    static void loadsAndLists(Desk& desk) {
        desk.type("LOAD\"$\",8\n");
        desk.type("LIST\n");
        PARLOR_SHOWS(desk, "0 \"TEST DISK       \" PA 2A");
        PARLOR_SHOWS(desk, "2    \"NOISE\"            PRG");
        PARLOR_SHOWS(desk, "661 BLOCKS FREE.");
        desk.type("LOAD\"N?I*\",8,1\n");
        QCOMPARE(desk.get(noise.address, noise.bytes.size()), noise.bytes);
        QCOMPARE(desk.get(0xAE, 2), (Bytes{0x2C, 0x19}));
        desk.type("LOAD\"NOTHING\",8\n");
        PARLOR_SHOWS(desk, "?FILE NOT FOUND");
    }

private slots:
    void initTestCase_data() { Desk::addMachines(); }

    void servesOurFirmware() {
        Desk desk({}, disk());
        loadsAndLists(desk);
    }

    void servesOpenRoms() {
        Setup setup;
        for (const RomSlot& slot : Desk::presentType().roms) {
            if (slot.name == "drive")
                continue;
            const std::string image = test::contentsOf(std::string(slot.openRom));
            if (image.empty())
                QSKIP("Open ROMs are not installed for this machine");
            setup.roms.emplace(slot.name, Rom(asBytes(image), Rom::Source::Owners));
        }
        Desk desk(setup, disk());
        loadsAndLists(desk);

        const auto started = c64::type().launches({"games.d64", disk()}).front().start(setup);
        QCOMPARE(started->as<Debugging>()->programCounter(), 0x080DU);
    }

    /// The two clocks drift against each other, so a long file meets every phase.
    void loadsALongFileInBurstsOnEitherStandard() {
        const cbm::Program program = test::randomProgram(0x1400, 20'000);
        for (const char* video : {"ntsc", "pal"}) {
            Desk desk({.settings = {{"video", video}, {"memory", "24k"}}},
                      cbm::encodeD64("LONG", {{"LONG", cbm::encodePrg(program)}}));
            desk.type("LOAD\"LONG\",8,1");
            const Time began = desk.machine().now();
            desk.type("\n");
            QVERIFY(desk.get(program.address, program.bytes.size()) == program.bytes);
            QVERIFY(desk.machine().now() - began < 11 * second);
        }
    }

    void isOffWithoutADiskAndAnswersOnlyToItsNumber() {
        Desk empty;
        empty.type("LOAD\"*\",8\n");
        PARLOR_SHOWS(empty, "?DEVICE NOT PRESENT");
        Desk loaded({}, disk());
        loaded.type("LOAD\"*\",9\n");
        PARLOR_SHOWS(loaded, "?DEVICE NOT PRESENT");
    }

    /// As loaders count drives: by LISTEN and a secondary address, with no byte after it.
    void eachKindOfDriveAnswersOnlyToItsNumber() {
        Desk desk({}, disk());
        desk.session().apply(InsertAction("disk2", largeDisk()));
        for (const u8 device : Bytes{7, 8, 9, 10}) {
            desk.put(0x90, {0});
            const auto out = desk.call({{0xFFB1, {device}}, {0xFF93, {0x6F}}, {readStatus, {}}, {0xFFAE, {}}});
            QCOMPARE(out[2].a, device == 8 || device == 9 ? 0 : 0x80);
        }
    }

    void loadsFromOneDriveAndSavesOnTheOther() {
        const Slot& slot = Desk::presentType().slot("disk2");
        for (const Medium& other : {slot.blank(), largeDisk()}) {
            Desk desk({}, disk());
            desk.session().apply(InsertAction("disk2", other));
            desk.type("LOAD\"NOISE\",8,1\n");
            save(desk, 9, "COPY");
            const auto& holder = *desk.machine().as<MediaHolder>();
            QVERIFY(!holder.medium("disk").changed());
            const Medium written = holder.medium("disk2");
            QCOMPARE(slot.take(written, slot.list(written).size() - 1).bytes, cbm::encodePrg(noise));
            desk.put(noise.address, Bytes(noise.bytes.size()));
            desk.type("LOAD\"COPY\",9,1\n");
            QCOMPARE(desk.get(noise.address, noise.bytes.size()), noise.bytes);
        }
    }

    void theFileServerReplacesRenamesAndScratches() {
        Desk desk;
        desk.session().apply(InsertAction("disk", largeDisk()));
        save(desk, 8, "NOISE");
        openChannel(desk, 15, "");
        QCOMPARE(readChannel(desk, 15, 14), "63,FILE EXISTS");
        for (const char* name : {"@0:NOISE", "OTHER"})
            save(desk, 8, name);
        for (const char* command : {"R0:KEPT=NOISE", "S0:O*"}) {
            desk.call({{close, {15}}});
            openChannel(desk, 15, command);
        }
        QCOMPARE(readChannel(desk, 15, 22), "01, FILES SCRATCHED,01");
        desk.type("LOAD\"$\",8\n");
        desk.type("LIST\n");
        PARLOR_SHOWS(desk, "2    \"KEPT\"             PRG");
        PARLOR_SHOWS(desk, "3158 BLOCKS FREE.");
    }

    /// With two drives, so that they must also keep in step with each other.
    void slicingAndSavingChangeNothing() {
        Desk desk({}, disk());
        desk.session().apply(InsertAction("disk2", Desk::presentType().slot("disk2").blank()));
        desk.type("LOAD\"NOISE\",8,1");
        desk.press(hostKey::enter);
        const auto whole = desk.machine().clone();
        auto sliced = desk.machine().clone();
        Output output = Output::discarding();
        const Time end = whole->now() + 3 * second;
        whole->runUntil(end, output);
        std::mt19937 random(1);
        for (int slice = 1; sliced->now() < end; ++slice) {
            sliced->runUntil(std::min(end, sliced->now() + 1 + static_cast<Time>(random() % millisecond)), output);
            if (slice % 400 == 0)
                sliced = restoreSnapshot(sliced->type(), snapshotOf(*sliced));
        }
        QCOMPARE(Json::diff(snapshotOf(*sliced), snapshotOf(*whole)).dump().substr(0, 500), "[]");
        QCOMPARE(whole->peek({noise.end() - 1}), noise.bytes.back());
    }

    void aResetKeepsTheDisk() {
        Desk desk({}, disk());
        save(desk, 8, "MINE");
        desk.session().apply(ResetAction{});
        desk.session().run(second);
        desk.type("LOAD\"MINE\",8,1\n");
        QCOMPARE(desk.get(0xAE, 2), (Bytes{0x2C, 0x19}));
    }

    void asksForHasteAndSurvivesASaveWhileLoading() {
        Desk desk({}, disk());
        QVERIFY(!desk.machine().wantsHaste());
        desk.type("LOAD\"NOISE\",8,1");
        desk.press(hostKey::enter);
        QVERIFY(desk.machine().wantsHaste());
        desk.session().replaceMachine(restoreSnapshot(desk.machine().type(), snapshotOf(desk.machine())));
        desk.session().run(3 * second);
        QVERIFY(!desk.machine().wantsHaste());
        QCOMPARE(desk.get(noise.address, noise.bytes.size()), noise.bytes);
    }

    void keysTypedDuringASaveWaitForThePrompt() {
        Desk desk({}, disk());
        desk.type("1 REM\nSAVE\"X\",8");
        for (const HostKey key : toCodePoints("\nPRINT 12*12\n")) {
            desk.session().pressHostKey(1, key);
            desk.session().releaseKey(1);
        }
        desk.session().run(6 * second);
        PARLOR_SHOWS(desk, " 144");
    }

    void aDamagedSaveCannotAskForHasteForEver() {
        Desk desk({}, disk());
        desk.session().apply(InsertAction("disk2", largeDisk()));
        for (const auto& [path, words] : {std::pair{"/drive/units/0/real/servingLeft", "servingLeft"},
                                          {"/drive/units/1/served/busyUntil", "disk drive"}}) {
            Json snapshot = snapshotOf(desk.machine());
            snapshot.at(Json::json_pointer(path)) = i64{1} << 50;
            PARLOR_REFUSES(restoreSnapshot(desk.machine().type(), snapshot), words);
        }
    }

    void readsAFileAcrossChangesOfChannel() {
        Desk desk({}, disk());
        openChannel(desk, 2, "0:NOISE,P,R");
        const std::string first = readChannel(desk, 2, 5);
        QCOMPARE(first + readChannel(desk, 2, 5), asText(cbm::encodePrg(noise)).substr(0, 10));
    }

    void readsASector() {
        Desk desk({}, disk());
        openChannel(desk, 2, "#");
        openChannel(desk, 15, "U1 2 0 18 0");
        QCOMPARE(readChannel(desk, 2, 3), "\x12\x01"
                                          "A");
    }

    void heedsTheWriteProtectTab() {
        Desk desk({}, disk());
        desk.session().apply(ProtectAction{"disk", true});
        desk.put(0xFB, {0x00, 0x18});
        const auto out = desk.call(
            {{setFile, {1, 8, 1}}, {setName, {1, 0x00, 0x18}}, {0xFFD8, {0xFB, 0x10, 0x18}}, {readStatus, {}}});
        QVERIFY(!out[2].carry && out[3].a == 0);
        openChannel(desk, 15, "");
        QCOMPARE(readChannel(desk, 15, 26), "26,WRITE PROTECT ON,00,00\r");
        QCOMPARE(readChannel(desk, 15, 6), "00, OK");
    }

    void driveCodeIsNotHurried() {
        Desk desk({}, disk());
        // For ever: LDA $1800, EOR #8, STA $1800.
        openChannel(desk, 15, "M-E\x05\x02\xAD\x10\x18\x49\x08\x8D\x10\x18\x4C\x05\x02");
        QVERIFY(!desk.machine().wantsHaste());
        QCOMPARE(desk.machine().trouble(), "");
    }

    void theFileServerExplainsAFastLoader() {
        Desk desk;
        desk.session().apply(InsertAction("disk", largeDisk()));
        openChannel(desk, 15, "M-E\x01\x05");
        QCOMPARE(desk.machine().trouble(), "");
        desk.session().run(4 * second);
        QVERIFY(desk.machine().trouble().starts_with("The program has a fast loader"));
    }
};

PARLOR_TEST(DriveTest)
#include "DriveTest.moc"
