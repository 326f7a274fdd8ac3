#include "tests/machines/commodore/Desk.h"
#include "tests/support/Test.h"

using namespace parlor;
using test::Desk;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { Desk::addMachines(); }

    void everyCharacterHasAKey() {
        Desk desk;
        desk.press(hostKey::end);
        const QString all = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 !#$%&'()*+,-./:;<=>?@[]£↑←π\"";
        desk.type(all.toStdString());
        PARLOR_SHOWS(desk, all);
    }

    void overlappingKeysAreEachTypedOnce() {
        for (const auto& [first, second] : {std::pair{"A", "P"}, {"P", "A"}}) {
            for (const bool firstUpFirst : {true, false}) {
                Desk desk;
                desk.press(hostKey::end);
                const auto set = [&](const char* name, bool down) {
                    desk.session().apply(KeyAction{desk.machine().type().key(name).code, down});
                    desk.session().run(60 * millisecond);
                };
                set(first, true);
                set(second, true);
                set(firstUpFirst ? first : second, false);
                set(firstUpFirst ? second : first, false);
                QCOMPARE(desk.rows().front(), QString(first) + second);
            }
        }
    }

    void onlyEditingKeysRepeat() {
        Desk desk;
        desk.press(hostKey::end);
        for (const char* name : {"A", "SPACE"}) {
            desk.session().pressKey(1, desk.machine().type().key(name).code);
            desk.session().run(second);
            desk.session().releaseKey(1);
        }
        desk.type("B");
        const QString row = desk.rows().front();
        QVERIFY2(row.startsWith("A ") && row.size() > 10 && row.size() < 15, qPrintable(row));
    }

    void aLineOnTheScreenCanBeEditedAndEnteredAgain() {
        Desk desk;
        desk.press(hostKey::end);
        desk.type("POKE 251,X2\n");
        desk.press(hostKey::home);
        desk.press(hostKey::right, 10);
        desk.press(hostKey::backspace);
        desk.press(hostKey::insert, 2);
        desk.type("14\n");
        QCOMPARE(desk.rows().front(), "POKE 251,142");
        QCOMPARE(desk.get(251, 1), Bytes{142});
    }

    void aLongLineIsReadWholeAcrossAScroll() {
        Desk desk;
        desk.press(hostKey::down, 24);
        desk.type("POKE 251," + std::string(34, ' ') + "77\n");
        QCOMPARE(desk.get(251, 1), Bytes{77});
    }

    void typingPastARowPushesTheRestDown() {
        Desk desk;
        desk.press(hostKey::end);
        desk.press(hostKey::down);
        desk.type("BELOW");
        desk.press(hostKey::home);
        desk.type(std::string(static_cast<std::size_t>(desk.columns()), 'A') + "B");
        QCOMPARE(desk.rows().mid(1, 2), QStringList({"B", "BELOW"}));
    }

    void obeysControlCodes() {
        Desk desk;
        desk.print("ONE\r\x1D\x1DTWO\x91\x1C\x12R\x92N\x11\x11\x9D\x9DXY\x14Z\x13W");
        QCOMPARE(desk.rows().mid(0, 3), QStringList({"WNE  RN", "  TWO", "     XZ"}));
        const u32 screen = desk.isC64() ? 0x0400 : 0x1E00;
        QCOMPARE(desk.get(screen + 5, 2), (Bytes{0x80 + 18, 14}));
        QCOMPARE(desk.get((desk.isC64() ? 0xD800 : 0x9600) + 5, 1)[0] & 15, 2);
    }

    void controlCodesShowBetweenQuotes() {
        Desk desk;
        desk.print("\"\x93\"");
        QCOMPARE(desk.get(desk.isC64() ? 0x0400 : 0x1E00, 3), (Bytes{'"', 0xD3, '"'}));
    }

    void hasBothCases() {
        Desk desk;
        desk.print("\x0E\xC8I");
        QCOMPARE(desk.rows().front(), "Hi");
    }

    void scrollsAtTheBottom() {
        Desk desk;
        std::string lines;
        for (int line = 0; line < 30; ++line)
            lines += "\r" + std::to_string(line);
        desk.print(lines);
        desk.session().run(second);
        QCOMPARE(desk.rows().back(), "29");
        QCOMPARE(desk.rows().front().toInt(), 30 - desk.rows().size());
    }

    void inputLeavesAProgramsQuestionOut() {
        Desk desk;
        // Prints "?", and stores what CHRIN gives up to the RETURN.
        desk.execute({0xA9, '?', 0x20, 0xD2, 0xFF, 0xA2, 0, 0x20, 0xCF, 0xFF, 0x9D, 0x00, 0x18, 0xE8, 0xC9, 13, 0xD0,
                      0xF5, 0x60});
        desk.type("A B \n");
        QCOMPARE(desk.get(Desk::data, 4), (Bytes{'A', ' ', 'B', 13}));
    }
};

PARLOR_TEST(EditorTest)
#include "EditorTest.moc"
