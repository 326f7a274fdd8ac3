#include "machines/formats/focal/Listing.h"
#include "machines/formats/focal/Raw.h"
#include "machines/formats/focal/Step.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;

class FocalReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PARLOR_NEEDS_REFERENCE(); }

    void compilesAndListsEveryProgram() {
        const int count = test::forEachReferenceCase("hp41/programs.jsonl", [](const nlohmann::json& recorded) {
            std::string text;
            for (const auto& line : recorded["text"])
                text += line.get<std::string>() + '\n';
            const std::string raw = QByteArray::fromHex(recorded["bytes"].get<std::string>().c_str()).toStdString();
            // Reading drops nulls that part nothing, of which a few recorded programs have some.
            QVERIFY2(focal::compileListing(text) == focal::readRaw(asBytes(raw)), text.c_str());
            std::string listed;
            for (const ByteView step : focal::stepsOf(asBytes(raw)))
                listed += focal::listStep(step, focal::Style::Portable) + '\n';
            QCOMPARE(listed.c_str(), text.c_str());
        });
        QVERIFY(count > 0);
    }
};

PARLOR_TEST(FocalReferenceTest)
#include "FocalReferenceTest.moc"
