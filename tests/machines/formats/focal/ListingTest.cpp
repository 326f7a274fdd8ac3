#include "machines/formats/focal/Listing.h"
#include "machines/base/BadInput.h"
#include "machines/base/Text.h"
#include "machines/formats/focal/Raw.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

namespace {

/// The bytes in hexadecimal, without the last END; or the error.
QByteArray compiled(const QByteArray& file) {
    try {
        const Bytes raw = focal::writeRaw(focal::compileListing(decodeTextFile(asBytes(file.toStdString()))));
        return QByteArray::fromStdString(std::string(asText(raw))).chopped(3).toHex();
    } catch (const BadInput& error) {
        return error.what();
    }
}

constexpr const char* cleanListing = "LBL \"AB\"\n1 E3\nX#Y?\nGTO A\n>\"OK\"\n12\nLBL A\nEND\n";

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySpelling_data() {
        QTest::addColumn<QByteArray>("spellings");
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* bytes, const char* spellings) {
            QTest::newRow(bytes) << QByteArray(spellings) << QByteArray(bytes);
        };
        row("79", "X#Y?\nX!=Y?\nX≠Y?\nx<>y?\nX # Y?\nX/=Y?\nX#Y? # unequal\nX NE Y?");
        row("46", "X<=Y?\nX≤Y?\nx<=y");
        row("51", "X^2\nX↑2\nx²\nX**2");
        row("83", "ENTER\nENTER^\nENTER↑\nenter ; lift\nENTER // lift\nENTER (lift)");
        row("75", "RDN\nR↓\nRv");
        row("74", "R^\nR↑\nRUP");
        row("42", "*\n×");
        row("41", "-\n−");
        row("47", "Σ+\nS+\nSIGMA+\n∑+\nsum+");
        row("70", "CLΣ\nCLS\nCLSIGMA");
        row("9914", "ΣREG 20\nSREG 20\nSIGMAREG 20");
        row("a678", "ΣREG?\nSREG?\nXROM 25,56\nXROM \"SREG?\"");
        row("4e", "P-R\nP→R\nP->R");
        row("71", "X<>Y\nx⇄y");
        row("ce72", "X<> Y\nX<> ST Y\nX <> Y");
        row("a66e", "X<>F");
        row("9201", "ST+ 01\nSTO+ 01\nSTO + 1\nST+01");
        row("9173", "STO X\nsto x\nSTO ST X");
        row("90f3", "RCL IND X\nrcl ind st x");
        row("9075", "RCL M\nRCL [");
        row("aa05", "FS?C 05\nFS? C 5");
        row("31", "STO 01\nSTO 1\nSTO01\nSTO\t01");
        row("ae8a", "XEQ IND 10");
        row("d00063", "GTO 99");
        row("9f59", "TONE 89");
        row("a244", "XROM 09,04\nXROM 9,4\nxrom 09, 04\nRNDM");
        row("111b13", "1 E3\n1E3\n1e+3\n1 E 3\n1 ᴇ3");
        row("1b13", "E3");
        row("1c111a151b1c12", "-1.5 E-2\n−1,5E−2");
        row("f37f4142",
            ">\"AB\"\n\"|-AB\"\n\"\\-AB\"\n\"⊢AB\"\n\"├AB\"\n⊢\"AB\"\n|-\"AB\"\nAPPEND \"AB\"\n\"\\x7FAB\"");
        row("f3413b42", "\"A;B\"\n“A;B”\n'A;B'\n⊤A;B\n\"A;B\" ; a \"comment\"");
        row("f3412242", "\"A\"B\"\n\"A\\\"B\"");
        row("f47e1d0d61", "\"Σ≠∡\\x61\"");
        row("1df24e4f", "GTO \"NO\"\nGTO⊤NO\nGTO 'no'\nGTO T^NO\nGTO^T NO");
        row("f24142", R"("\41\42")");
        row("f35c3431", R"("\\41")");
        row("ae73", "GTO IND X\nGTO IND \"X\"");
        row("a603", "SOLVE\nXROM 24,03");
        row("a049", "XROM \"SOLVE\"");
        row("a723", "OUTA");
        row("a787", "WDTA");
        row("a7a3", "7RCLΣ\n7RCLS");
        row("a28e", "XROM \"Σ?\"");
        row("a28f", "XROM \"S?\"");
        row("af01", ".bytes AF 01");
    }

    void readsEverySpelling() {
        QFETCH(QByteArray, spellings);
        QFETCH(QByteArray, bytes);
        for (const QByteArray& step : spellings.split('\n')) {
            QCOMPARE(step + ": " + compiled(step), step + ": " + bytes);
            QCOMPARE(step + ": " + compiled("01 " + step + "\n02 END\n"), step + ": " + bytes);
        }
    }

    void tellsModulesApartByTheirOtherNames() {
        QCOMPARE(compiled("MAX\nMATDIM"), "a59ea59d");
        QCOMPARE(compiled("MAX\nMDIM"), "a25ca25e");
        QVERIFY(compiled("SIN\nMAX").contains("both the CCD and Advantage modules"));
        QVERIFY(compiled("SIN\nGTO IND \"AB\"").contains("GTO IND cannot take a text"));
        QVERIFY(compiled("01 SIN  45\n02 COS").contains("takes no operand"));
    }

    void readsLikeTheCleanListing_data() {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* name, const QByteArray& file) { QTest::newRow(name) << file; };
        const QByteArray clean = cleanListing;
        const QByteArray numbered = "01 LBL \"AB\"\n02 1 E3\n03 X#Y?\n04 GTO A\n05 >\"OK\"\n06 12\n07 LBL A\n08 END\n";
        row("numbered", numbered);
        row("printer", "001*LBL \"AB\"\n002 1 E3\n003 X≠Y?\n004 GTO A\n005 \"⊢OK\"\n006 12\n007♦LBL A\n008 .END.\n");
        row("odd numbers", "1: LBL \"AB\"\n1: 1 E3\n7. X#Y?\n20) GTO A\n21>\"OK\"\n21 12\nLBL A\n");
        row("CRLF and BOM", "\xEF\xBB\xBF" + QByteArray(numbered).replace("\n", "\r\n"));
        row("CR", QByteArray(clean).replace('\n', '\r'));
        QByteArray wide = "\xFF\xFE";
        for (const char letter : numbered)
            wide += QByteArray(1, letter) + '\0';
        row("UTF-16", wide);
        row("Windows-1252", QByteArray(clean).replace("\"OK\"", "\x93OK\x94 ; d\xE9j\xE0").replace("GTO ", "GTO\xA0"));
        row("lower case", numbered.toLower());
        row("blank and indented", "\n\n" + QByteArray(numbered).replace("\n", " \n\n\t "));
        row("indented very far", QByteArray(clean).replace("GTO", QByteArray(500, ' ') + "GTO"));
        row("title", "Time value of money\n=====\nby N. N., 1984\n" + clean);
        row("title like a step", "MEAN\n1984 edition\n\n00 { 20-Byte Prgm }\n" + numbered);
        row("register table", "Regs:\n 00 = height\n 01 = width\n\n" + numbered);
        row("steps on one line", QByteArray(numbered).replace("\n04 ", "  ").replace("\n05 ", "\t"));
        row("note below", numbered + "\n(20 bytes)\nSIZE 003\n");
        row("directives", ".import 41cx\n```\n" + numbered + "```\n");
    }

    void readsLikeTheCleanListing() {
        QFETCH(QByteArray, file);
        QCOMPARE(compiled(cleanListing), "c000f3004142111b1379d00066f37f4f4b1112cf66");
        QCOMPARE(compiled(file), compiled(cleanListing));
        QVERIFY(focal::looksLikeListing(decodeTextFile(asBytes(file.toStdString()))));
    }

    void tellsExponentsFromLineNumbers() {
        QCOMPARE(compiled("12 E3\n+\n"), "11121b1340");
        QCOMPARE(compiled("12 E3\n13 +\n"), "1b1340");
        QCOMPARE(compiled("1\n2\n+\n"), "11001240");
    }

    void keepsSmallLabelsApartFromCapitals() { QCOMPARE(compiled("LBL a\nLBL A\n\"ab\""), "cf7bcf66f26162"); }

    void readsSeveralPrograms() {
        QCOMPARE(compiled("First\n01 LBL \"A\"\n02 END\n\nSecond\n01 SIN\n"), "c000f20041c0000d59");
    }

    void namesTheMistake_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* file, const char* message) {
            QTest::newRow(message) << QByteArray(file) << QByteArray(message);
        };
        row("1\nSQTR\n", "line 2: unknown word \"SQTR\"; the nearest is SQRT");
        row("Title\n\n01 SIN\n02 PROMT\n", "line 4 (step 2): unknown word \"PROMT\"; the nearest is PROMPT");
        row("01 SINN\n02 COS\n", "line 1: unknown word \"SINN\"; the nearest is SIN");
        row("RLC 01\nSIN\n", "line 1: unknown word \"RLC\"; the nearest is RCL");
        row("01 SIN\n02 COS\n03 END\n01 TANN\n", "line 4 (step 1): unknown word \"TANN\"; the nearest is TAN");
        row("STO 200\n+\n", "line 1: STO cannot take \"200\"");
        row("+\nSTO 1 2\n", "line 2: STO cannot take \"1 2\"");
        row("+\nFIX 10\n", "line 2: FIX cannot take \"10\"");
        row("+\nRCL\n", "line 2: RCL needs an operand");
        row("+\nSIN 3\n", "line 2: SIN takes no operand, but \"3\" follows");
        row("+\nGETP \"AB\"\n", "line 2: GETP cannot take a text");
        row("+\n-\n2 +\n", "line 3: \"2 +\" is more than one step");
        row("01 +\n02 -\n03\n04 *\n", "line 3: step 3 has a number and nothing else");
        row("\"SIXTEEN LETTERS.\"\n+", "line 1: \"SIXTEEN LETTERS.\" has 16 characters, and a step holds 15");
        row("+\n\"€\"\n", "line 2: the HP-41 has no character \"€\"");
        row("; nothing\n", "the listing has no FOCAL steps");
    }

    void namesTheMistake() {
        QFETCH(QByteArray, file);
        QTEST(compiled(file), "message");
    }

    void refusesHugeListings() {
        QCOMPARE(compiled(QByteArray(2'000'000, '+')), "a listing may have 1024 KB at most");
        QCOMPARE(compiled(QByteArray("+\n").repeated(30'000)), "a listing may have 20000 lines at most");
    }

    void doesNotTakeOtherTextForAListing() {
        QVERIFY(!focal::looksLikeListing("Dear reader,\nthis is a letter.\n"));
        QVERIFY(!focal::looksLikeListing("49152 :076,012,192,000,001,002,145\n49158 :169,000,141,032,208,096,011\n"));
        QVERIFY(!focal::looksLikeListing("10 PRINT \"HI\"\n20 GOTO 10\n30 END\n"));
    }

    /// Synthetic steps too. Long forms come back as short ones, so it is the listings that must agree.
    void anyBytesSurviveAListing() {
        std::mt19937 random(41);
        for (int round = 0; round < 400; ++round) {
            Bytes bytes(60);
            for (u8& byte : bytes)
                byte = static_cast<u8>(random());
            focal::ProgramBuilder builder;
            for (const ByteView step : focal::stepsOf(bytes))
                builder.add(step);
            const std::string listing = focal::listPrograms(builder.finish());
            QCOMPARE(focal::listPrograms(focal::compileListing(listing)).c_str(), listing.c_str());
        }
    }
};

PARLOR_TEST(ListingTest)
#include "ListingTest.moc"
