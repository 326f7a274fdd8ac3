#include "app/common/Files.h"
#include "app/storage/PreferenceFile.h"
#include "app/storage/Records.h"
#include "games/catalogue/Targets.h"
#include "games/play/history/History.h"
#include "tests/support/Test.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

using namespace parlor;

class StoreTest : public QObject {
    Q_OBJECT

    static constexpr DocumentKind kind{"TEST", 1, "a test file"};

    static void put(Store& store, int value) {
        store.write("file", [value] { return encodeDocument(kind, {{"value", value}}); });
        store.flush();
    }

    static int get(Store& store) {
        int value = 0;
        store.read("file", [&](ByteView file) { value = decodeDocument(kind, file)["value"]; });
        return value;
    }

private slots:
    void setsADamagedFileAsideAndUsesTheOneBefore() {
        const QTemporaryDir folder;
        Store store(folder.path());
        const QSignalSpy messages(&store, &Store::troubled);
        put(store, 1);
        put(store, 2);
        QCOMPARE(get(store), 2);
        QVERIFY(QFile::resize(store.path("file"), 30));
        QCOMPARE(get(store), 1);
        QCOMPARE(messages.size(), 1);
        QCOMPARE(QDir(folder.path()).entryList({"file.damaged-*"}).size(), 1);
    }

    void leavesANewerFileUntouched() {
        const QTemporaryDir folder;
        Store store(folder.path());
        const QSignalSpy messages(&store, &Store::troubled);
        const Bytes newer = encodeDocument({"TEST", 2, ""}, {{"value", 9}});
        writeFile(pathOf(store.path("file")), newer);
        QCOMPARE(get(store), 0);
        put(store, 1);
        QCOMPARE(readFile(pathOf(store.path("file"))).bytes, newer);
        QCOMPARE(get(store), 1);
        QCOMPARE(messages.size(), 1);
    }

    void goesOnWhereNothingCanBeWritten() {
        const QTemporaryDir folder;
        writeFile(pathOf(folder.filePath("blocked")), {});
        Store store(folder.filePath("blocked/parlor"));
        const QSignalSpy messages(&store, &Store::faultChanged);
        put(store, 1);
        put(store, 2);
        QCOMPARE(get(store), 2);
        QVERIFY(store.claim("file"));
        QCOMPARE(messages.size(), 1);
    }

    void writesWhatWaitedOnceItCan_data() {
        QTest::addColumn<bool>("quits");
        QTest::newRow("with another file") << false;
        QTest::newRow("on quitting") << true;
    }
    void writesWhatWaitedOnceItCan() {
        QFETCH(bool, quits);
        const QTemporaryDir folder;
        writeFile(pathOf(folder.filePath("blocked")), {});
        auto store = std::make_unique<Store>(folder.filePath("blocked/parlor"));
        put(*store, 1);
        QVERIFY(QFile::remove(folder.filePath("blocked")));
        if (quits) {
            store.reset();
        } else {
            store->write("another", [] { return Bytes(1); });
            store->flush();
        }
        Store later(folder.filePath("blocked/parlor"));
        QCOMPARE(get(later), 1);
    }

    void twoCopiesKeepEachOthersSettings() {
        const QTemporaryDir folder;
        Store first(folder.path()), other(folder.path());
        PreferenceFile one(first), two(other), later(first);
        one.change([](Preferences& p) { p.settings.set("player1", "Zoë"); });
        two.change([](Preferences& p) { p.controls.players[1].keys[4] = {Qt::Key_G, 42}; });
        later.load();
        QCOMPARE(later.get().settings, one.get().settings);
        QCOMPARE(later.get().controls, two.get().controls);
    }

    void twoCopiesKeepEachOthersRecords() {
        const QTemporaryDir folder;
        Store first(folder.path()), other(folder.path());
        Session session(*findGame("moo"), {.settings = {{"player1", "Zoë"}}});
        SavedGame replay = History(session).save();
        Records(first).add({{.count = 6}}, 1, replay);
        Records(other).add({{.count = 5}}, 2, replay);
        Records(other).add({{.outcome = Result::Outcome::Lost}}, 3, replay);
        replay.assisted = true;
        Records(first).add({{.count = 1}}, 4, replay);

        QCOMPARE(Records(first).of(session.game()).size(), 4);
        const std::vector<Standing> table = Records(first).standings(session.game());
        QCOMPARE(table.size(), 1);
        QCOMPARE(std::tuple(table[0].player, table[0].played, table[0].wins), std::tuple(QString("Zoë"), 3, 0));
        QCOMPARE(table[0].best->seed, 2U);
        QVERIFY(first.contains(table[0].best->replay));
    }
};

PARLOR_TEST(StoreTest)
#include "StoreTest.moc"
