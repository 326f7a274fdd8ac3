#include "tests/support/standin/Checks.h"

#include <deque>
#include <map>
#include <stdexcept>

namespace parlor::test::standin {
namespace {

struct Table {
    std::vector<std::string> columns;
    std::vector<std::function<std::any(const char*)>> fromLiterals;
    std::deque<Row> rows;
    const Row* current = nullptr;
};

enum Outcome { Passed, Failed, Skipped };

Table globalTable, localTable;
Outcome outcome = Passed;

std::map<std::string, std::vector<Function>>& classes() {
    static std::map<std::string, std::vector<Function>> all;
    return all;
}

/// Once, if there are no rows.
void forEachRow(Table& table, const std::function<void()>& visit) {
    if (table.rows.empty())
        visit();
    for (const Row& row : table.rows) {
        table.current = &row;
        visit();
    }
}

bool isFixture(const std::string& name) {
    return name.ends_with("_data") || name == "init" || name.ends_with("TestCase");
}

} // namespace

bool registerSlots(const char* className, std::vector<Function> functions) {
    return classes().emplace(className, std::move(functions)).second;
}

void addColumn(const char* name, std::function<std::any(const char*)> fromLiteral) {
    localTable.columns.emplace_back(name);
    localTable.fromLiterals.push_back(std::move(fromLiteral));
}

void Row::addLiteral(const char* text) {
    cells.push_back(localTable.fromLiterals.at(cells.size())(text));
}

const std::any& cell(const char* column, bool global) {
    const Table& table = global ? globalTable : localTable;
    if (table.current == nullptr)
        throw std::logic_error("this test has no rows");
    return table.current->cells.at(
        static_cast<std::size_t>(std::ranges::find(table.columns, column) - table.columns.begin()));
}

bool fail(std::string_view what, const char* file, int line) {
    outcome = Failed;
    fmt::print("{}:{}: {}\n", file, line, what);
    return false;
}

void skip(const char* why) {
    outcome = outcome == Failed ? Failed : Skipped;
    std::puts(why);
}

int execute(const std::string& className, QObject& object, const std::vector<std::string>& only) {
    const std::vector<Function>& functions = classes().at(className);
    const auto call = [&](const std::string& name) {
        try {
            if (const auto found = std::ranges::find(functions, name, &Function::name); found != functions.end())
                found->call(object);
        } catch (const std::exception& error) {
            fail(error.what(), name.c_str(), 0);
        }
    };
    int counts[3] = {};
    const auto report = [&](const std::string& name) {
        constexpr const char* words[] = {"PASS ", "FAIL!", "SKIP "};
        fmt::print("{}: {}::{}({})\n", words[outcome], className, name, QTest::currentDataTag());
        ++counts[outcome];
        return std::exchange(outcome, Passed) == Passed;
    };

    localTable = {};
    call("initTestCase_data");
    globalTable = std::exchange(localTable, {});
    call("initTestCase");
    const bool ready = report("initTestCase");
    for (const Function& function : functions) {
        const std::string& name = function.name;
        if (!ready || isFixture(name) || (!only.empty() && std::ranges::find(only, name) == only.end()))
            continue;
        forEachRow(globalTable, [&] {
            localTable = {};
            call(name + "_data");
            if (outcome != Passed)
                return void(report(name));
            forEachRow(localTable, [&] {
                call("init");
                call(name);
                report(name);
            });
        });
    }
    localTable = {};
    if (ready)
        call("cleanupTestCase");
    report("cleanupTestCase");
    fmt::print("Totals: {} passed, {} failed, {} skipped\n", counts[Passed], counts[Failed], counts[Skipped]);
    return counts[Failed];
}

} // namespace parlor::test::standin

parlor::test::standin::Row& QTest::newRow(const char* tag) {
    return parlor::test::standin::localTable.rows.emplace_back(parlor::test::standin::Row{.tag = tag});
}

const char* QTest::currentDataTag() {
    const parlor::test::standin::Row* row = parlor::test::standin::localTable.current;
    return row != nullptr ? row->tag.c_str() : "";
}

QString qEnvironmentVariable(const char* name) {
    return qEnvironmentVariableIsSet(name) ? std::getenv(name) : "";
}
