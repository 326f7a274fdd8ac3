#include "machines/core/Symbols.h"
#include "machines/formats/focal/Functions.h"
#include "machines/hp41cx/Firmware.h"
#include "tests/machines/hp41cx/system/Calculator.h"
#include "tests/support/Test.h"

using namespace parlor;

namespace {

/// A record of the firmware's table; see table/layout.asm.
struct TableEntry {
    QString name;
    /// Its byte or two bytes in a program; 0 if it cannot be programmed.
    u16 code = 0;
};

u32 romWord(u32 address) {
    const ByteView rom = hp41cx::firmware().bytes();
    return u32{rom[address * 2]} << 8 | rom[address * 2 + 1];
}

u32 addressOf(std::string_view symbol) {
    return hp41cx::firmwareSymbols().at(symbol);
}

std::vector<TableEntry> functionTable() {
    std::vector<TableEntry> table;
    for (const char* catalog : {"standardCatalog", "extendedCatalog"}) {
        for (u32 place = addressOf(catalog); romWord(place) != 0; ++place) {
            const u32 number = romWord(place);
            const u32 record = addressOf("STANDARD_TABLE") + number * addressOf("RECORD_WORDS");
            TableEntry entry;
            entry.code = static_cast<u16>(number < 0x100 ? number : number < 0x110 ? 0 : 0xA500 + number);
            for (u32 at = record + addressOf("RECORD_NAME"), word = 0; word < 0x200; ++at) {
                word = romWord(at);
                entry.name += QChar(word & 0x7F);
            }
            entry.name.replace(QChar(29), "≠").replace('~', "Σ");
            if (entry.name.size() == 1 || !entry.name.startsWith('-'))
                table.push_back(entry);
        }
    }
    return table;
}

QStringList namesIn(const QString& page) {
    QStringList names;
    const QStringList pieces = page.split('`');
    for (int piece = 1; piece < pieces.size(); piece += 2)
        names << pieces[piece];
    names.sort();
    return names;
}

} // namespace

class FunctionTableTest : public QObject {
    Q_OBJECT

private slots:
    void theManualListsIt() {
        QStringList names{"RNDM", "SEED"};
        for (const TableEntry& entry : functionTable())
            names << entry.name;
        names.sort();
        QCOMPARE(namesIn(QString::fromStdString(test::contentsOf("docs/machines/hp41-functions.md"))), names);
    }

    void theCompilerAgreesWithIt() {
        for (const TableEntry& entry : functionTable()) {
            if (entry.code == 0 || QStringList{"LBL", "GTO", "XEQ", "END"}.contains(entry.name))
                continue;
            const focal::Function* function = focal::functionWithCode(entry.code);
            QVERIFY2(function, qPrintable(entry.name));
            QCOMPARE(QString::fromUtf8(function->name), entry.name);
        }
    }

    void everyNameIsFoundFromTheKeys() {
        test::Calculator fresh;
        fresh.play("PRGM");
        for (const TableEntry& entry : functionTable()) {
            if (entry.code == 0 || entry.name == "END")
                continue;
            test::Calculator calculator = fresh;
            calculator.execute(entry.name.toStdString());
            QCOMPARE(calculator.text().remove('_').trimmed(), "01 " + entry.name);
        }
    }
};

PARLOR_TEST(FunctionTableTest)
#include "FunctionTableTest.moc"
