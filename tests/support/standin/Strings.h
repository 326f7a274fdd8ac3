#pragma once

// The part of Qt's strings that the tests of machines/ and games/ use, for a build without Qt.

#include "tests/support/standin/List.h"

#include <concepts>
#include <string>

namespace Qt {
enum SplitBehavior { KeepEmptyParts, SkipEmptyParts };
}

/// What QByteArray and QString have in common.
template <class Self, class Unit> class Characters {
public:
    qsizetype size() const { return std::ssize(units_); }
    bool isEmpty() const { return units_.empty(); }
    auto begin() const { return units_.begin(); }
    auto end() const { return units_.end(); }
    qsizetype indexOf(const Self& part) const { return static_cast<qsizetype>(units_.find(part.units_)); }
    bool contains(const Self& part) const { return indexOf(part) >= 0; }
    bool startsWith(const Self& part) const { return units_.starts_with(part.units_); }
    bool endsWith(const Self& part) const { return units_.ends_with(part.units_); }

    Self mid(qsizetype from, qsizetype count = -1) const {
        return of(units_.substr(static_cast<std::size_t>(std::min(from, size())), static_cast<std::size_t>(count)));
    }
    Self left(qsizetype count) const { return mid(0, count); }
    Self right(qsizetype count) const { return mid(std::max<qsizetype>(size() - count, 0)); }
    Self chopped(qsizetype count) const { return left(size() - count); }
    Self toUpper() const { return withLetters('a', 'A'); }
    Self toLower() const { return withLetters('A', 'a'); }
    Self repeated(qsizetype times) const { return QList<Self>(static_cast<std::size_t>(times), self()).join({}); }
    QList<Self> split(const Self& separator, Qt::SplitBehavior behaviour = Qt::KeepEmptyParts) const {
        QList<Self> parts;
        for (std::size_t from = 0, to = 0; from <= units_.size(); from = to + separator.units_.size()) {
            to = std::min(units_.find(separator.units_, from), units_.size());
            if (to > from || behaviour == Qt::KeepEmptyParts)
                parts << of(units_.substr(from, to - from));
        }
        return parts;
    }

    Self& replace(const Self& old, const Self& with) { return self() = split(old).join(with); }
    Self& remove(const Self& part) { return replace(part, {}); }
    Self& remove(qsizetype from, qsizetype count) { return self() = left(from) + mid(from + count); }
    Self& insert(qsizetype at, const Self& part) { return self() = left(at) + part + mid(at); }
    void chop(qsizetype count) { self() = chopped(count); }
    Self& operator+=(const Self& more) {
        units_ += more.units_;
        return self();
    }

    friend bool operator==(const Self& left, const Self& right) { return left.units_ == right.units_; }
    friend bool operator<(const Self& left, const Self& right) { return left.units_ < right.units_; }
    friend Self operator+(Self left, const Self& right) { return left += right; }

protected:
    static Self of(const std::basic_string<Unit>& units) {
        Self made;
        made.units_ = units;
        return made;
    }

    std::basic_string<Unit> units_;

private:
    Self& self() { return static_cast<Self&>(*this); }
    const Self& self() const { return static_cast<const Self&>(*this); }
    Self withLetters(Unit from, Unit to) const {
        Self changed = self();
        for (Unit& unit : changed.units_)
            unit = unit >= from && unit < from + 26 ? static_cast<Unit>(unit - from + to) : unit;
        return changed;
    }
};

class QByteArray : public Characters<QByteArray, char> {
public:
    QByteArray() = default;
    QByteArray(const char* text) { units_ = text; }
    QByteArray(const char* bytes, qsizetype count) { units_.assign(bytes, bytes + count); }
    QByteArray(char byte) : QByteArray(1, byte) {}
    QByteArray(qsizetype count, char byte) { units_.assign(static_cast<std::size_t>(count), byte); }

    static QByteArray fromStdString(const std::string& text) { return of(text); }
    static QByteArray fromHex(QByteArray digits);
    std::string toStdString() const { return units_; }
    const char* data() const { return units_.c_str(); }
    const char* constData() const { return data(); }
    QByteArray toHex(char separator = 0) const;
};

struct QChar {
    QChar(std::integral auto number) : code(static_cast<char32_t>(number)) {}
    char32_t code;
};

class QString : public Characters<QString, char32_t> {
public:
    QString() = default;
    QString(const char* utf8) : QString(fromUtf8(utf8)) {}
    QString(const QByteArray& utf8) : QString(fromUtf8(utf8.toStdString())) {}
    QString(QChar character) : QString(1, character) {}
    QString(std::same_as<char> auto character) : QString(1, character) {}
    QString(qsizetype count, QChar character) { units_.assign(static_cast<std::size_t>(count), character.code); }

    static QString fromUtf8(std::string_view utf8);
    static QString fromStdString(const std::string& utf8) { return fromUtf8(utf8); }
    static QString number(std::integral auto value, int base = 10) {
        return digitsOf(static_cast<long long>(value), base);
    }
    static QString number(double value, char format = 'g', int precision = 6);

    std::string toStdString() const;
    QByteArray toUtf8() const { return QByteArray::fromStdString(toStdString()); }
    QByteArray toLatin1() const;
    int toInt(bool* /*ok*/ = nullptr, int base = 10) const;
    unsigned toUInt(bool* ok = nullptr, int base = 10) const { return static_cast<unsigned>(toInt(ok, base)); }
    double toDouble() const;

    QString trimmed() const;
    QString simplified() const;
    /// The fields from `first` to `last`, where -1 is the last of all.
    QString section(const QString& separator, qsizetype first, qsizetype last = -1) const;

    /// Fills the lowest-numbered of the places %1 to %9.
    QString arg(const QString& text) const;
    QString arg(const QString& first, const QString& second, const auto&... rest) const {
        return arg(first).arg(second, rest...);
    }
    QString arg(std::integral auto value, int width = 0, int base = 10, QChar fill = ' ') const {
        const QString digits = number(value, base);
        return arg(QString(std::max<qsizetype>(width - digits.size(), 0), fill) + digits);
    }
    QString arg(std::floating_point auto value, int /*width*/ = 0, char format = 'g', int precision = 6) const {
        return arg(number(value, format, precision));
    }

private:
    static QString digitsOf(long long value, int base);
};

using QStringList = QList<QString>;
