#include "app/storage/PreferenceFile.h"
#include "tests/app/window/Desk.h"
#include "tests/app/window/SoundServer.h"
#include "tests/app/window/StoredMoo.h"

#include <QAbstractButton>
#include <QStandardPaths>
#include <QTabWidget>

using namespace parlor;
using namespace parlor::test;

/// The built program on a private X server, with real key and mouse events.
class EndToEndTest : public QObject {
    Q_OBJECT

    QTemporaryDir data_;
    QProcess display_;
    QProcess program_;

    static void xdotool(const QString& line) {
        QCOMPARE(QProcess::execute("xdotool", QProcess::splitCommand(line)), 0);
    }

    /// There is no window manager to hand out the focus.
    static void focus(const QString& title) {
        xdotool(QString("search --sync --onlyvisible --name \"^%1$\" windowfocus --sync").arg(title));
    }

    void launch() {
        program_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        program_.start(PARLOR_PROGRAM, {"--data-dir", data_.path()});
        focus("Parlor");
    }

    /// Clicks on the program's counterpart of a button in this process, whose window is given the same size.
    static void clickLike(const QAbstractButton& twin) {
        const QWidget* window = twin.window();
        const QPoint place = twin.mapTo(window, QPoint(twin.height() / 2, twin.height() / 2));
        xdotool(QString("getwindowfocus windowmove 0 0 windowsize %1 %2 mousemove %3 %4 click 1")
                    .arg(window->width())
                    .arg(window->height())
                    .arg(place.x())
                    .arg(place.y()));
    }

    static void playMooFromTheGallery(Desk& twin) {
        clickLike(twin.find<QAbstractButton>("moo"));
        focus("Moo.*Parlor");
    }

    QString storedScreen() const { return storedMoo(data_.path()).screen; }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("Xvfb").isEmpty() || QStandardPaths::findExecutable("xdotool").isEmpty() ||
            !SoundServer::isInstalled())
            QSKIP("Xvfb, xdotool or PulseAudio is not installed");
        display_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp"});
        EVENTUALLY(display_.canReadLine());
        qputenv("DISPLAY", ':' + display_.readLine().trimmed());
        qputenv("QT_QPA_PLATFORM", "xcb");
    }

    void cleanupTestCase() {
        for (QProcess* process : {&program_, &display_}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    void survivesQuittingAndBeingKilled() {
        Desk twin;
        const SoundServer server;
        Listener listener("first");
        launch();
        playMooFromTheGallery(twin);
        EVENTUALLY(SoundServer::hasPlayer());
        QCOMPARE(listener.peak(), 0);
        xdotool("type --delay 0 \"1123\n4\"");
        EVENTUALLY(storedScreen().contains("| 1 1 2 3   ") && storedScreen().contains("| 4 ? ? ? "));
        EVENTUALLY(listener.peak() > 500);

        xdotool("key ctrl+comma");
        focus("Settings");
        xdotool("key alt+t");
        twin.trigger("settings");
        const auto& box = twin.find<QAbstractButton>("pauseWithoutFocus");
        twin.find<QTabWidget>().setCurrentWidget(box.parentWidget());
        clickLike(box);
        xdotool("key Return");
        focus("Moo.*Parlor");
        xdotool("keydown 5");
        EVENTUALLY(storedMoo(data_.path()).heldFor > longerThanRepeatDelay);
        xdotool("keyup 5 key ctrl+q");
        QVERIFY(program_.waitForFinished(-1) && program_.exitCode() == 0);
        QVERIFY(storedScreen().contains("| 4 5 ? ? "));
        Store store(data_.path());
        PreferenceFile preferences(store);
        preferences.load();
        QVERIFY(!preferences.get().pauseWithoutFocus);

        for (const auto& [key, row] : {std::pair("KP_6", "| 4 5 6 ? "), {"7", "| 4 5 6 7 "}}) {
            launch();
            playMooFromTheGallery(twin);
            xdotool(QString("key ") + key);
            const QString expected = row;
            EVENTUALLY(storedScreen().contains(expected));
            QVERIFY(storedScreen().contains("| 1 1 2 3   "));
            program_.kill();
            program_.waitForFinished();
        }
    }
};

PARLOR_TEST(EndToEndTest)
#include "EndToEndTest.moc"
