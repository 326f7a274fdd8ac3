#include "tests/machines/hp41cx/system/Calculator.h"

#include "machines/formats/focal/Listing.h"
#include "machines/hp41cx/Programs.h"
#include "tests/support/Test.h"

#include <map>

namespace parlor::test {

void Calculator::play(const QString& words) {
    static const std::map<std::string, const char*> gold{
        {"GTO", "RCL"}, {"LBL", "STO"}, {"BST", "SST"}, {"RTN", "EEX"}, {"ASN", "XEQ"}, {"CAT", "ENTER"},
        {"SF", "7"},    {"CF", "8"},    {"FIX", "1"},   {"PI", "0"},    {"CLX", "BACK"}};
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        const std::string text = word.toStdString();
        if (gold.contains(text)) {
            keys("SHIFT");
            keys(gold.at(text));
        } else if (text.front() == '@') {
            execute(text.substr(1));
        } else if (text.front() == '"') {
            keys("ALPHA");
            type(text.substr(1, text.size() - 2));
            keys("ALPHA");
        } else if (text.find_first_not_of("0123456789.") == std::string::npos) {
            for (const char digit : text)
                keys(std::string(1, digit));
        } else {
            keys(text);
        }
    }
}

void Calculator::enter(const QString& listing) {
    hp41cx::addPrograms(machine.memory(), focal::compileListing(QString(listing).replace(';', '\n').toStdString()));
}

void Calculator::strike(std::string_view key) {
    setKey(key, true);
    run(60 * millisecond);
    setKey(key, false);
}

QString Calculator::watch(Time duration) {
    constexpr Time interval = 20 * millisecond;
    QStringList texts;
    QString last;
    int looks = 0;
    for (Time passed = 0; passed < duration; passed += interval) {
        run(interval);
        looks = text() == last ? looks + 1 : 1;
        last = text();
        if (looks == 10)
            texts << last;
    }
    return texts.join('|');
}

} // namespace parlor::test
