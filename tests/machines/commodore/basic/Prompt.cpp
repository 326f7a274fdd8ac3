#include "tests/machines/commodore/basic/Prompt.h"

#include "machines/c64/C64.h"
#include "machines/vic20/Vic20.h"
#include "tests/support/Test.h"

namespace parlor::test {

namespace {

constexpr u32 queueLength = 0xC6, cursorHidden = 0xCC, keyQueue = 0x277;
constexpr qsizetype queueSize = 10;
constexpr std::string_view clearKey = "\u0093";

const MachineType& typeOf(std::string_view id) {
    return id == "c64" ? c64::type() : vic20::type();
}

std::string_view presentMachine() {
    QFETCH_GLOBAL(bool, c64);
    return c64 ? "c64" : "vic20";
}

std::unique_ptr<Machine> booted(const MachineType& type, const Setup& setup) {
    auto machine = type.create(setup);
    dynamic_cast<commodore::Computer&>(*machine).boot();
    return machine;
}

} // namespace

void Prompt::addMachines() {
    QTest::addColumn<bool>("c64");
    QTest::newRow("c64") << true;
    QTest::newRow("vic20") << false;
}

Prompt::Prompt() : Prompt(presentMachine()) {}

Prompt::Prompt(std::string_view machine, const Setup& setup)
    : game_(bareMachine(typeOf(machine))), session_(game_, setup, booted(typeOf(machine), setup)) {
    session_.output() = Output::discarding();
    queue(clearKey);
    awaitIdle();
}

bool Prompt::idle() const {
    return machine().peek({queueLength}) == 0 && machine().peek({cursorHidden}) == 0;
}

bool Prompt::awaitIdle(Time patience) {
    for (const Time limit = session_.now() + patience; session_.now() < limit;) {
        session_.run(2 * millisecond);
        if (idle())
            return true;
    }
    return false;
}

void Prompt::queue(std::string_view text) {
    QString keys = QString::fromUtf8(text);
    const QByteArray petscii = keys.replace("π", "\u00DE").replace("↑", "^").replace('\n', '\r').toLatin1();
    for (qsizetype at = 0; at < petscii.size(); at += queueSize) {
        if (at > 0)
            awaitIdle();
        const QByteArray some = petscii.mid(at, queueSize);
        session_.apply(PokeAction{{keyQueue}, Bytes(some.begin(), some.end())});
        session_.apply(PokeAction{{queueLength}, {static_cast<u8>(some.size())}});
    }
}

QString Prompt::answer(const QStringList& lines) {
    for (const QString& line : lines) {
        queue(std::string(clearKey) + line.toStdString() + "\n");
        if (!awaitIdle())
            return "(still running)";
    }
    QString text;
    for (const std::string& row : machine().screenText())
        text += QString::fromStdString(row);
    return text.mid(lines.back().size()).section("READY.", 0, 0).simplified();
}

Bytes Prompt::get(u32 address, std::size_t count) const {
    Bytes bytes(count);
    for (u8& byte : bytes)
        byte = machine().peek({address++});
    return bytes;
}

QStringList Prompt::rows() const {
    QStringList rows;
    for (const std::string& row : machine().screenText())
        rows << QString::fromStdString(row.substr(0, row.find_last_not_of(' ') + 1));
    while (!rows.empty() && rows.back().isEmpty())
        rows.pop_back();
    return rows;
}

} // namespace parlor::test
