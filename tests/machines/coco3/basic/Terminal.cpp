#include "tests/machines/coco3/basic/Terminal.h"

#include "machines/coco3/Launches.h"

namespace parlor::test {

namespace {

const Game& bareCoco() {
    static const Game game = bareMachine(coco3::type());
    return game;
}

} // namespace

Terminal::Terminal() : script_(Session(bareCoco()), {}, Script::Production::Pictures) {
    session().output().wantsVideo = false;
    script("wait 0.5");
}

void Terminal::enter(const std::string& line, double seconds) {
    if (line.starts_with('~'))
        return script(line.substr(1));
    script("type " + line + "\\n");
    script_.wait(static_cast<Time>(seconds * second));
}

QStringList Terminal::screen() {
    QStringList rows;
    for (const std::string& text : session().machine().screenText()) {
        QString row = QString::fromStdString(text).replace("█", " ");
        while (row.endsWith(' '))
            row.chop(1);
        rows << row;
    }
    while (!rows.empty() && rows.back().isEmpty())
        rows.pop_back();
    return rows;
}

QString Terminal::answer(const QString& lines, double seconds) {
    QStringList typed = lines.split('|');
    const QString last = typed.takeLast();
    for (const QString& line : typed)
        enter(line.toStdString());
    script("key CLEAR");
    enter(last.toStdString(), seconds);
    constexpr qsizetype columns = 32;
    QStringList rows = screen().mid(last.size() / columns + 1);
    if (rows.endsWith("OK"))
        rows.pop_back();
    return rows.join('|');
}

Bytes Terminal::peek(Address address, u32 count) {
    Bytes bytes;
    for (u32 at = 0; at < count; ++at)
        bytes.push_back(session().machine().peek({address.value + at, address.physical}));
    return bytes;
}

u32 Terminal::word(u32 address) {
    const Bytes bytes = peek({address}, 2);
    return u32{bytes[0]} << 8 | bytes[1];
}

} // namespace parlor::test
