#pragma once

// The part of QtTest that the tests of machines/ and games/ use, for a build without Qt.

#include "tests/support/standin/Strings.h"

#include <any>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fmt/format.h>
#include <fmt/printf.h>
#include <functional>
#include <memory>
#include <utility>

class QObject {
public:
    virtual ~QObject() = default;
};

namespace parlor::test::standin {

struct Function {
    std::string name;
    std::function<void(QObject&)> call;
};
/// In place of moc, cmake/Slots.cmake writes one of these for each class.
template <class Class> struct SlotsOf;
bool registerSlots(const char* className, std::vector<Function> functions);
/// Runs a class's functions, or only the named ones, and reports as QtTest does. Gives the number that failed.
int execute(const std::string& className, QObject& object, const std::vector<std::string>& only);

void addColumn(const char* name, std::function<std::any(const char*)> fromLiteral);
const std::any& cell(const char* column, bool global);
/// Gives false.
bool fail(std::string_view what, const char* file, int line);
void skip(const char* why);

struct Row {
    template <class T> Row& operator<<(const T& value) {
        if constexpr (std::is_convertible_v<const T&, const char*>)
            addLiteral(value);
        else
            cells.emplace_back(value);
        return *this;
    }
    void addLiteral(const char* text);

    std::string tag;
    std::vector<std::any> cells;
};

template <class T> std::string shown(const T& value) {
    if constexpr (requires { value.toStdString(); })
        return value.toStdString();
    else if constexpr (std::same_as<T, QStringList>)
        return value.join('|').toStdString();
    else if constexpr (std::is_arithmetic_v<T>)
        return std::to_string(value);
    else if constexpr (std::is_convertible_v<const T&, std::string_view>)
        return std::string(value);
    else
        return "a value";
}

template <class A, class B>
bool compare(const A& actual, const B& expected, const char* what, const char* file, int line) {
    bool same = false;
    if constexpr (std::same_as<A, B> && std::floating_point<A>) {
        // Like Qt, it forgives the last few digits.
        const A margin = std::same_as<A, float> ? A(1e-5) : A(1e-12);
        same = actual == expected || std::abs(actual - expected) <= margin * (expected == 0 ? 1 : std::abs(expected));
    } else if constexpr (std::integral<A> && std::integral<B>) {
        same = std::cmp_equal(+actual, +expected);
    } else if constexpr (std::is_convertible_v<A, const char*> && std::is_convertible_v<B, const char*>) {
        same = std::string_view(actual) == expected;
    } else {
        same = actual == expected;
    }
    return same || fail(fmt::format("{} is {}, not {}", what, shown(actual), shown(expected)), file, line);
}

template <class T> const T& fetched(const char* column, bool global = false) {
    return std::any_cast<const T&>(cell(column, global));
}

} // namespace parlor::test::standin

namespace QTest {

template <class T> void addColumn(const char* name) {
    parlor::test::standin::addColumn(name, [](const char* text) -> std::any {
        if constexpr (std::same_as<T, QByteArray>)
            return QByteArray(text);
        else
            return QString(text);
    });
}
parlor::test::standin::Row& newRow(const char* tag);
parlor::test::standin::Row& addRow(const char* format, const auto&... values) {
    return newRow(fmt::sprintf(format, values...).c_str());
}
const char* currentDataTag();

} // namespace QTest

QString qEnvironmentVariable(const char* name);
inline bool qEnvironmentVariableIsSet(const char* name) {
    return std::getenv(name) != nullptr;
}
inline int qEnvironmentVariableIntValue(const char* name) {
    return qEnvironmentVariable(name).toInt();
}
void qInfo(const char* format, const auto&... values) {
    std::puts(fmt::sprintf(format, values...).c_str());
}
inline int qRound(double value) {
    return static_cast<int>(std::lround(value));
}

#define qAbs std::abs
#define qWarning qInfo
#define qPrintable(text) QString(text).toStdString().c_str()
#define slots
#define Q_OBJECT template <class> friend struct parlor::test::standin::SlotsOf;
#define Q_DECLARE_METATYPE(Type)

#define PARLOR_RETURN_UNLESS(holds)                                                                                    \
    do {                                                                                                               \
        if (!(holds))                                                                                                  \
            return;                                                                                                    \
    } while (false)
#define QVERIFY2(holds, what) PARLOR_RETURN_UNLESS((holds) || parlor::test::standin::fail(what, __FILE__, __LINE__))
#define QVERIFY(...) QVERIFY2((__VA_ARGS__), #__VA_ARGS__)
#define QFAIL(what) QVERIFY2(false, what)
#define QCOMPARE(actual, expected)                                                                                     \
    PARLOR_RETURN_UNLESS(parlor::test::standin::compare(actual, expected, #actual, __FILE__, __LINE__))
#define QTEST(actual, column) QCOMPARE(actual, parlor::test::standin::fetched<std::decay_t<decltype(actual)>>(column))
#define QFETCH(Type, name) Type name = parlor::test::standin::fetched<Type>(#name)
#define QFETCH_GLOBAL(Type, name) Type name = parlor::test::standin::fetched<Type>(#name, true)
#define QSKIP(why) return parlor::test::standin::skip(why)
#define QVERIFY_THROWS_EXCEPTION(Exception, ...)                                                                       \
    try {                                                                                                              \
        __VA_ARGS__;                                                                                                   \
        QFAIL("no " #Exception " from " #__VA_ARGS__);                                                                 \
    } catch (const Exception&) {                                                                                       \
    }
