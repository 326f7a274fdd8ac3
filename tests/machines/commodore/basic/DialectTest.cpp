#include "machines/formats/cbm/BasicText.h"
#include "tests/machines/commodore/basic/Prompt.h"
#include "tests/machines/formats/cbm/Samples.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;
using test::Prompt;

/// The host's view of BASIC.
class DialectTest : public QObject {
    Q_OBJECT

    static QString joined(const std::vector<BasicValue>& values) {
        QStringList texts;
        for (const auto& [name, value] : values)
            texts << QString::fromStdString(name) + "=" + QString::fromStdString(value);
        return texts.join(' ');
    }

private slots:
    void initTestCase_data() { Prompt::addMachines(); }

    void listsTheProgram() {
        Prompt prompt;
        prompt.answer({"20 ?2↑π:REM ?", "10 A$=\"\u0093FOR\u00C1\""});
        QCOMPARE(prompt.basic().listing(prompt.machine()),
                 (std::vector<BasicLine>{{10, "A$=\"{CLR}FOR{SHIFT-A}\""}, {20, "PRINT2↑π:REM ?"}}));
    }

    void showsVariablesAndArrays() {
        Prompt prompt;
        prompt.answer({"10 AB=-.025:C%=-7:D$=\"HI\":DEFFNF(X)=X+1:E=1E10", "20 DIM M%(1,2):M%(0,1)=4", "RUN"});
        QCOMPARE(joined(prompt.basic().variables(prompt.machine())), "AB=-.025 C%=-7 D$=\"HI\" FN F=X+1 X=0 E=1E+10");
        const std::vector<BasicArray> arrays = prompt.basic().arrays(prompt.machine(), 3);
        QCOMPARE(arrays.size(), 1U);
        QCOMPARE(arrays[0].name, "M%(1,2)");
        QCOMPARE(arrays[0].size, 6U);
        QCOMPARE(joined(arrays[0].elements), "M%(0,0)=0 M%(1,0)=0 M%(0,1)=4");
    }

    void knowsWhereTheProgramIsAndWhereItFailed() {
        Prompt prompt;
        prompt.answer({"10 INPUT A", "20 ?1/A", "RUN"});
        QCOMPARE(prompt.basic().currentLine(prompt.machine()), 10U);
        prompt.answer("1");
        QVERIFY(!prompt.basic().currentLine(prompt.machine()) && !prompt.basic().errorLine(prompt.machine()));
        prompt.answer({"RUN", "0"});
        QCOMPARE(prompt.basic().errorLine(prompt.machine()), 20U);
    }

    void meetsEachStatementOnce() {
        Prompt prompt;
        prompt.answer({"10 FOR I=1 TO 200:NEXT", "20 END"});
        prompt.queue("RUN\n");
        const auto machine = prompt.machine().clone();
        Output output = Output::discarding();
        QString met;
        for (const Time end = machine->now() + second / 3; machine->now() < end;) {
            machine->as<Debugging>()->step(output);
            if (const auto statement = prompt.basic().statementAt(*machine))
                met += !statement->line ? "typed " : statement->beginsLine ? QString::number(*statement->line) : ":";
        }
        QCOMPARE(met, "typed 10" + QString(200, ':') + "20");
    }

    void installsAProgramThatFits() {
        Prompt prompt;
        const Bytes printSeven{1, 1, 10, 0, 0x99, '7', 0, 0, 0};
        for (const PokeAction& poke : prompt.basic().install(prompt.machine(), printSeven))
            prompt.session().apply(poke);
        const BasicSpace space = prompt.basic().space(prompt.machine());
        QCOMPARE(space.end - space.start, printSeven.size());
        QCOMPARE(prompt.answer({"20 ?8", "RUN"}), "7 8");
        const std::vector<cbm::TokenLine> many(6000, cbm::splitProgram(printSeven).front());
        PARLOR_REFUSES(prompt.basic().install(prompt.machine(), cbm::linkProgram(many, 0x0801)), "has room for");
    }

    void readsAnyMemoryWithinBounds() {
        Prompt prompt;
        std::mt19937 random(2);
        for (int round = 0; round < 20; ++round) {
            Bytes noise(0x2000);
            std::ranges::generate(noise, [&] { return static_cast<u8>(random() % (round % 2 == 0 ? 256 : 32)); });
            prompt.session().apply(PokeAction{{2}, noise});
            const Machine& machine = prompt.machine();
            QVERIFY(prompt.basic().listing(machine).size() + prompt.basic().variables(machine).size() +
                        prompt.basic().arrays(machine, 10).size() <
                    0x8000);
        }
    }
};

PARLOR_TEST(DialectTest)
#include "DialectTest.moc"
