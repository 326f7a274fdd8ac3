#include "machines/base/Document.h"
#include "machines/base/CborCheck.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;

class DocumentTest : public QObject {
    Q_OBJECT

    static constexpr DocumentKind kind{"TEST", 1, "a test file"};
    const nlohmann::json body_ = {
        {"name", "Zoë"}, {"list", {1, -2, 5'000'000'000}}, {"bytes", nlohmann::json::binary({1, 2})}};

private slots:
    void anOlderBodyIsMigratedStepByStep() {
        const DocumentKind third{"TEST", 3, "", [](nlohmann::json& body, u32 from) { body["steps"].push_back(from); }};
        QCOMPARE(decodeDocument(third, encodeDocument({"TEST", 1, ""}, nlohmann::json::object()))["steps"].dump(),
                 "[1,2]");
        QVERIFY(decodeDocument(third, encodeDocument(third, nlohmann::json::object())).empty());
    }

    void readsWhatItWrote() { QVERIFY(decodeDocument(kind, encodeDocument(kind, body_)) == body_); }

    void noticesAnyDamage() {
        const Bytes file = encodeDocument(kind, body_);
        const auto isDamaged = [](ByteView bytes) {
            try {
                decodeDocument(kind, bytes);
            } catch (const BadInput& error) {
                return dynamic_cast<const NewerDocument*>(&error) == nullptr;
            }
            return false;
        };
        for (std::size_t i = 0; i < file.size(); ++i) {
            Bytes flipped = file;
            flipped[i] ^= 0x10;
            QVERIFY(isDamaged(flipped));
            QVERIFY(isDamaged(std::span(file).first(i)));
        }
    }

    void knowsANewerVersion() {
        QVERIFY_THROWS_EXCEPTION(NewerDocument, decodeDocument(kind, encodeDocument({"TEST", 2, ""}, body_)));
    }

    void refusesCborThatWouldExhaustTheParser() {
        Bytes nested(100'000, 0x81);
        nested.push_back(0);
        QVERIFY(!isTameCbor(nested));
        QVERIFY(!isTameCbor(Bytes(100'000, 0x7F)));
        QVERIFY(!isTameCbor(Bytes{0x9B, 0x7F, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0}));
        QVERIFY(isTameCbor(nlohmann::json::to_cbor(body_)));
    }

    void refusesFractionsWhichNoWholeNumberCouldHold() {
        QVERIFY(!isTameCbor(nlohmann::json::to_cbor({{"hash", 1e300}})));
        QVERIFY(!isTameCbor(Bytes{0xFA, 0xFF, 0xFF, 0xFF, 0x01})); // not a number
    }
};

PARLOR_TEST(DocumentTest)
#include "DocumentTest.moc"
