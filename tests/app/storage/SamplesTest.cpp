#include "app/common/Files.h"
#include "app/storage/PreferenceFile.h"
#include "app/storage/Records.h"
#include "games/history/Playback.h"
#include "games/history/SaveFile.h"
#include "tests/support/Test.h"
#include "widgets/core/MachineWidget.h"

#include <nlohmann/json.hpp>

using namespace parlor;

/// What users stored with a release opens in every later one. Add samples for a new version; never replace old ones.
class SamplesTest : public QObject {
    Q_OBJECT

    static Bytes sample(const QString& name) { return readFile("tests/samples/" + name).bytes; }

private slots:
    void aSavedGameGoesOn_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("value");
        QTest::newRow("1/moo.save") << "ENTER"
                                    << "guesses"
                                    << "2";
        QTest::newRow("1/jigsaw.save") << "R/S"
                                       << "phase"
                                       << "\"timeout\"";
        QTest::newRow("1/pool64.save") << "2"
                                       << "players"
                                       << "2";
        QTest::newRow("1/poolvic.save") << "F1"
                                        << "phase"
                                        << "\"aim\"";
    }
    void aSavedGameGoesOn() {
        QFETCH(QString, key);
        QFETCH(QString, field);
        Session session = restoreSession(decodeSavedGame(saveDocument, sample(QTest::currentDataTag())), {});
        session.tap(key.toStdString());
        session.run(2 * second);
        QTEST(QString::fromStdString(session.game().status(session.machine())[field.toStdString()].dump()), "value");
    }

    void theCalculatorKeepsItsMemory() {
        Session session = restoreSession(decodeSavedGame(saveDocument, sample("1/hp41cx.save")), {});
        auto resumed = session.machine().clone();
        resumed->type().resume(*resumed, {});
        session.replaceMachine(std::move(resumed));
        for (const char* key : {"RCL", "0", "7"})
            session.tap(key);
        QCOMPARE(screenTextOf(session.machine()).trimmed(), "42.0000");
    }

    void aReplayPlays() {
        const SavedGame replay = decodeSavedGame(replayDocument, sample("1/moo.replay"));
        Playback playback(*gameOf(replay).machine, replay.recording, {});
        Output output = Output::discarding();
        playback.runUntil(never, output);
        QVERIFY(gameOf(replay).status(playback.machine())["phase"] == "won");
    }

    void settingsAndRecordsOpen() {
        const Preferences preferences = fromTexts(decodePreferences(sample("1/settings.parlor")));
        QCOMPARE(preferences.settings.text("player1"), "Ada");
        QVERIFY(preferences.muted && !preferences.sidePanel);
        const Record record = decodeRecords(sample("1/records.parlor")).at(0);
        QCOMPARE(std::tuple(record.game, record.name, record.seed), std::tuple("moo", "Ada", 7U));
        QVERIFY(record.result.outcome == Result::Outcome::Won && record.result.count > 0);
    }
};

PARLOR_TEST(SamplesTest)
#include "SamplesTest.moc"
