#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

using namespace parlor;

class RegisterFunctionsTest : public QObject {
    Q_OBJECT

    /// With 1 to 9 in R01 to R09.
    static test::Rig performed() {
        test::Rig rig;
        for (std::size_t i = 1; i <= 9; ++i)
            rig.setNumber(rig.data(i), static_cast<double>(i));
        rig.perform(QTest::currentDataTag());
        return rig;
    }

private slots:
    void leaves_data() {
        QTest::addColumn<QString>("registers");
        QTest::newRow("1.003004 REGMOVE") << "121234789";
        QTest::newRow("3.001004 REGMOVE") << "345656789";
        QTest::newRow("9.001 REGMOVE") << "923456789";
        QTest::newRow("1.007003 REGSWAP") << "789456123";
        QTest::newRow("1.098005 REGSWAP") << "123456789";
        QTest::newRow("2.00803 CLRGX") << "103406709";
        QTest::newRow("4.001 CLRGX") << "123056789";
        QTest::newRow("1.1 CLRGX") << "123456789";
    }
    void leaves() {
        const test::Rig rig = performed();
        QString digits;
        for (std::size_t i = 1; i <= 9; ++i)
            digits += QString::number(rig.number(rig.data(i)));
        QTEST(digits, "registers");
    }

    void shows_data() {
        QTest::addColumn<QString>("display");
        QTest::newRow("SF @0 @1 SF @0 @7 21 X<>F") << "130.0000";
        QTest::newRow("21.9 X<>F FS? @0 @4") << "YES";
        QTest::newRow("256 X<>F") << "DATA ERROR";
        QTest::newRow("FIX @1 RCLFLAG SCI @5 STOFLAG PI") << "3.1";
        QTest::newRow("RCLFLAG 255 X<>F @RDN 1.02 STOFLAG X<>F") << "249.0000";
        QTest::newRow("RCLFLAG 1.44 STOFLAG") << "NONEXISTENT";
        QTest::newRow("1 2 STOFLAG") << "DATA ERROR";
        QTest::newRow("3 3 X=NN?") << "YES";
        QTest::newRow("3 -4 X<NN?") << "YES";
        QTest::newRow("3 2 X>=NN?") << "NO";
        QTest::newRow("100 1 X=NN?") << "NONEXISTENT";
        QTest::newRow("8 0 'Z' @ALPHA @SHIFT @STO @. @6 @ALPHA 8 X≠NN?") << "NO";
        QTest::newRow("'B' @ALPHA @SHIFT @STO @0 @1 @ALPHA 1 0 'AZ' @ALPHA @SHIFT @STO @. @6 @ALPHA X<NN?") << "YES";
        QTest::newRow("ΣREG @4 @2 ΣREG?") << "42.0000";
        QTest::newRow("ΣREG @9 @5") << "NONEXISTENT";
    }
    void shows() { QTEST(QString::fromStdString(performed().shown()), "display"); }
};

PARLOR_TEST(RegisterFunctionsTest)
#include "RegisterFunctionsTest.moc"
