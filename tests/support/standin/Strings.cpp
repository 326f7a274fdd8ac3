#include "tests/support/standin/Strings.h"

#include "machines/base/Text.h"

#include <charconv>
#include <cstdlib>
#include <fmt/format.h>

QByteArray QByteArray::fromHex(QByteArray digits) {
    digits.remove(' ');
    QByteArray bytes;
    for (qsizetype at = 0; at + 1 < digits.size(); at += 2)
        bytes += static_cast<char>(std::stoi(digits.mid(at, 2).units_, nullptr, 16));
    return bytes;
}

QByteArray QByteArray::toHex(char separator) const {
    QList<QByteArray> pairs;
    for (const char byte : units_)
        pairs << of(fmt::format("{:02x}", static_cast<unsigned char>(byte)));
    return pairs.join(separator != 0 ? separator : QByteArray());
}

QString QString::fromUtf8(std::string_view utf8) {
    return of(parlor::toCodePoints(utf8));
}

QString QString::number(double value, char format, int precision) {
    return fromStdString(fmt::format(fmt::runtime(std::string("{:.{}") + format + '}'), value, precision));
}

QString QString::digitsOf(long long value, int base) {
    std::string digits(65, ' ');
    return fromUtf8({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, base).ptr});
}

std::string QString::toStdString() const {
    std::string utf8;
    for (const char32_t character : units_)
        utf8 += parlor::toUtf8(character);
    return utf8;
}

QByteArray QString::toLatin1() const {
    QByteArray bytes;
    for (const char32_t character : units_)
        bytes += static_cast<char>(character < 256 ? character : '?');
    return bytes;
}

int QString::toInt(bool* /*ok*/, int base) const {
    return static_cast<int>(std::strtoll(toStdString().c_str(), nullptr, base));
}

double QString::toDouble() const {
    return std::strtod(toStdString().c_str(), nullptr);
}

QString QString::trimmed() const {
    return fromUtf8(parlor::trimmed(toStdString()));
}

QString QString::simplified() const {
    return QString(*this).replace('\n', ' ').replace('\t', ' ').split(' ', Qt::SkipEmptyParts).join(' ');
}

QString QString::section(const QString& separator, qsizetype first, qsizetype last) const {
    const QStringList fields = split(separator);
    const auto place = [&](qsizetype field) { return field < 0 ? field + fields.size() : field; };
    return fields.mid(place(first), std::max<qsizetype>(place(last) - place(first) + 1, 0)).join(separator);
}

QString QString::arg(const QString& text) const {
    for (int place = 1; place <= 9; ++place)
        if (contains('%' + number(place)))
            return QString(*this).replace('%' + number(place), text);
    return *this;
}
