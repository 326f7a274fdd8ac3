#include "machines/base/Text.h"
#include "machines/base/Number.h"
#include "tests/support/Test.h"

using namespace parlor;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void readsFilesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("clean") << QByteArray("a\xC3\xA9\n\xE2\x80\x9C\n");
        QTest::newRow("CRLF and BOM") << QByteArray("\xEF\xBB\xBF"
                                                    "a\xC3\xA9\r\n\xE2\x80\x9C\r\n");
        QTest::newRow("CR, and DOS's end") << QByteArray("a\xC3\xA9\r\xE2\x80\x9C\r\x1A");
        QTest::newRow("Windows-1252") << QByteArray("a\xE9\n\x93\n");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe 6100 e900 0d00 0a00 1c20 0a00");
        QTest::newRow("UTF-16, big, unmarked") << QByteArray::fromHex("0061 00e9 000a 201c 000a");
    }
    void readsFilesAsPeopleSaveThem() {
        QFETCH(QByteArray, file);
        QCOMPARE(decodeTextFile(asBytes(file.toStdString())), "aé\n“\n");
    }

    /// Too little text for any guess from letter frequencies.
    void readsAShortListingInEachEncoding() {
        for (const char32_t sign : std::u32string_view(U"µ°×÷“…€éß")) {
            const std::string text = "LBL 01\n\"5" + toUtf8(sign) + "\"\n";
            QCOMPARE(decodeTextFile(asBytes(text)), text);
        }
        for (int byte = 0xA0; byte <= 0xFF; ++byte)
            QCOMPARE(decodeTextFile(asBytes("LBL 01\n\"5" + std::string(1, static_cast<char>(byte)) + "\"\n")),
                     "LBL 01\n\"5" + toUtf8(static_cast<char32_t>(byte)) + "\"\n");
        QCOMPARE(decodeTextFile({}), "");
        QCOMPARE(decodeTextFile(asBytes("+")), "+");
    }

    void neverCutsACharacterApart() {
        QCOMPARE(firstCharacters("a👨‍👩‍👧b", 2), "a👨‍👩‍👧");
        QCOMPARE(firstCharacters("e\u0301e\u0301", 1), "e\u0301");
        QCOMPARE(firstCharacters("😀😀", 3), "😀😀");
    }

    void foldsAccents() {
        QCOMPARE(foldToAscii("Zoë Łukasz Straße"), "Zoe Lukasz Strasse");
        QCOMPARE(foldToAscii("e\u0301\x1B日"), "e??");
    }

    void parsesOnlyWholeNumbers() {
        QCOMPARE(parseInteger("0xC000"), 0xC000);
        QCOMPARE(parseInteger("$ff"), 255);
        QCOMPARE(parseInteger("-12"), -12);
        QCOMPARE(parseNumber("-1.5E2"), -150.0);
        for (const char* other : {"", "1.5x", "0x10", "inf", "1e999", " 1"})
            QVERIFY2(!parseNumber(other), other);
        for (const char* bad : {"", "0x", "12a", "1.5", "$-1", "99999999999999999999"})
            QVERIFY2(!parseInteger(bad), bad);
    }

    void quotesOnOneLine() {
        QCOMPARE(quote("a\nb"), "\"a?b\"");
        QVERIFY(quote(std::string(5000, 'x')).size() < 100);
    }
};

PARLOR_TEST(TextTest)
#include "TextTest.moc"
