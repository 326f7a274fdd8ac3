#include "games/listings/Language.h"
#include "machines/base/BadInput.h"
#include "machines/formats/cbm/BasicText.h"
#include "machines/formats/cbm/Mlx.h"
#include "machines/formats/typein/Listing.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

class CommodoreListingTest : public QObject {
    Q_OBJECT

    static QString tokensOf(const QString& text) {
        try {
            const cbm::Program program = typein::readListing(withPlainLines(text.toStdString())).program(0x0801);
            return QByteArray::fromStdString(std::string(asText(cbm::splitProgram(program.bytes).at(0).tokens)))
                .toHex();
        } catch (const BadInput& error) {
            return error.what();
        }
    }

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows) {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const auto& [text, expected] : rows)
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(expected);
    }

private slots:
    void readsEveryForm_data() {
        constexpr const char* same = "9922931111202041b0c122";
        addRows({{"10 PRINT\"{CLR}{2 DOWN}{2 SPACES}A[<A>]{SHIFT A}\"", same},
                 {"10 ?\"{CLR}{DOWN}{DOWN} {SPACE}A{C= A}{SHIFT-A}\"", same},
                 {";a.prg ==0801==\n   10 print\"{clr}{down,down}  a{CBM-A}A\"", same},
                 {"#RetroDevStudio.MetaData.BASIC:2049\n10 PRINT\"{Clr}{Down}{Down}  A{CBM-A}{Shift-A}\"", same},
                 {"!- a comment\n10 print\"{clear}{down*2}{space*2}a{cm a}{sh a}\"", same},
                 {"64 Doodler\r\n\r\n10\u00A0PRINT“{147}{$11}{Q}\u00A0 A[<1 A>]{193}”\r\n", same},
                 {"10 pO1,2:goS20", "97312c323a8d3230"},
                 {"10 SCORE=2↑π", "5343b045b232aeff"},
                 {"10 DATA TO,\"A:\":REM TO", "8320544f2c22413a223a8f20544f"},
                 {"6 REM :rem 26", "8f"},
                 {"6 rem:rem 26", "8f"},
                 {"10 end:rem 5", "803a8f2035"},
                 {"GX 340 NEXT:RETURN", "823a8e"}});
    }
    void readsEveryForm() {
        QFETCH(QString, text);
        QTEST(tokensOf(text), "expected");
    }

    void neverGuesses_data() {
        addRows({{"10 END\n20 PRINT\"{DWON}\"", "line 2 of the file (BASIC line 20): no key is named \"{DWON}\""},
                 {"10 PRINT\"{2,DWON}\"", "no key is named"},
                 {"10 PRINT\"{CLR\"", "not closed"},
                 {"10 PRINT\"é\"", "no character"},
                 {"10 PRINT{CLR}", "only between quotes"},
                 {"10 FOR I=1 TO 9:PRI\nNT I", "line 2 of the file: it has no line number"},
                 {"100 DATA 1,2,\n3,4", "comes after line 100"},
                 {"l0 A=1\n20 END", "line 1 of the file"},
                 {"l0 GOSUB 20\n20 END", "line 1 of the file"},
                 {"10 REM Spiel für zwei\n20 END", "no character"},
                 {"6 REM :rem 27", "its checksum is 26, but the listing has 27"},
                 {"XG 340 NEXT:RETURN", "its checksum is GX"},
                 {"70000 END\n", "no numbered lines"}});
    }
    void neverGuesses() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QVERIFY2(tokensOf(text).contains(expected), qPrintable(tokensOf(text)));
    }

    void knowsBothProofreaders() {
        const auto sum = [](const char* line, typein::Proofreader which) {
            return typein::lineOf(line, {.proofreader = which}).checksum;
        };
        QCOMPARE(sum("70 FOR T=0 TO 1000:NEXT", typein::Proofreader::Of1983), "236");
        QCOMPARE(sum("10 PRINT \"A B\"", typein::Proofreader::Of1986), "GH");
        QCOMPARE(sum("10PRINT\"AB\"", typein::Proofreader::Of1986), "QQ");
    }

    void doubtsWhatBasicWouldRefuse_data() {
        addRows({{"10 IFA$<>\"\"ORNOTB%(1,2)THENPRINTTAB(3)MID$(A$,2);-1.5E-3:ONXGOSUB1,,2", ""},
                 {"10 DEFFNA(X)=X*X:FORI=1TO9STEPFNA(2):GET#1,A$:INPUT\"?\";A,B:NEXTI,J", ""},
                 {"10 PRIMT \"A\"", "\"=\" should stand"},
                 {"10 GOTO 1O0", "a colon should stand"},
                 {"10 A=(1+2", "at its end"},
                 {"10 A$=1", "TYPE MISMATCH"},
                 {"10 POKE 53280.0", "\",\" should stand"}});
    }
    void doubtsWhatBasicWouldRefuse() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const QString doubt = QString::fromStdString(typein::lineOf(text.toStdString(), {}).doubt);
        QVERIFY2(expected.isEmpty() ? doubt.isEmpty() : doubt.contains(expected), qPrintable(doubt));
    }

    void anyProgramComesBackAsTheSameBytes() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Bytes> texts(1 + random() % 4);
            std::vector<cbm::TokenLine> lines;
            for (Bytes& text : texts) {
                constexpr std::string_view usual = "\" TO:?\x8F\x83\x99\x11\x11";
                for (auto length = 1 + random() % 20; length > 0; --length)
                    text.push_back(
                        static_cast<u8>(random() % 2 != 0 ? u8(usual[random() % usual.size()]) : 1 + random() % 255));
                lines.push_back({static_cast<u16>(lines.size() * 10 + random() % 11), text});
            }
            const u16 address = round % 3 == 0 ? 0x1001 : 0x0801;
            cbm::Program program{address, cbm::linkProgram(lines, address)};
            if (round % 5 == 0)
                program.bytes.resize(program.bytes.size() + random() % 40 - 3, 0xEA);
            const auto which =
                round % 4 == 1 ? std::optional(static_cast<typein::Proofreader>(random() % 2)) : std::nullopt;
            const std::string text = typein::listingOf(program, 0x0801, which);
            QVERIFY2(typein::readListing(text).program(0x0801) == program, text.c_str());
        }
    }

    void readsAndWritesTheLaterMlx() {
        const std::string row = "C2D0: 00 8D AB 02 8D AC 02 8D FF\n";
        const cbm::Program program = cbm::decodeMlx(asBytes("Balloons\n" + lowerCase(row)));
        QVERIFY(asText(cbm::encodeMlx(program, "", cbm::MlxForm::Hex)).ends_with(row));
        const cbm::Program odd{0x0801, Bytes(13, 9)};
        QVERIFY(cbm::decodeMlx(cbm::encodeMlx(odd, "Odd", cbm::MlxForm::Hex)) == odd);
    }
};

PARLOR_TEST(CommodoreListingTest)
#include "CommodoreListingTest.moc"
