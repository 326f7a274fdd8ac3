#include "machines/assembler/Assembler.h"
#include "machines/assembler/nut/NutBackend.h"
#include "machines/cpu/nut/Opcodes.h"
#include "tests/support/Test.h"

using namespace parlor;

namespace {

struct Assembly {
    /// Three hexadecimal digits each.
    QString words;
    QString errors;
    Bytes file;
};

/// Lines have ';' between them, and a label ends in a colon.
Assembly assembled(const QString& source) {
    const std::string text = QString(" " + source).replace(";", "\n ").toStdString();
    const auto backend = assembler::makeNutBackend();
    assembler::Options options;
    options.read = [&](const std::string&) { return toBytes(asBytes(text)); };
    const assembler::Program program = assembler::assemble("a.asm", *backend, options);
    QStringList words;
    for (const assembler::Segment& segment : program.segments) {
        for (const u16 word : segment.words)
            words << QString("%1").arg(word, 3, 16, QChar('0'));
    }
    QStringList errors;
    for (const assembler::Diagnostic& error : program.errors)
        errors << QString::fromStdString(error.text());
    return {words.join(' '), errors.join('\n'), errors.empty() ? backend->encode(program, "rom") : Bytes{}};
}

QString nops(int count) {
    return QString("rept %1;nop;endr;").arg(count);
}

} // namespace

class NutAssemblerTest : public QObject {
    Q_OBJECT

private slots:
    void encodes_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("words");
        QTest::newRow("fields") << "c=c+1 x;A=0 W;?a<b pt"
                                << "226 00e 322";
        QTest::newRow("scrambled digits") << "sf 0;pt= 13;rcr 3"
                                          << "388 2dc 03c";
        QTest::newRow("constants") << "ldi $3FF;lc 9;lc $169, 3"
                                   << "130 3ff 250 050 190 250";
        QTest::newRow("copies") << "c=a x;a=b s"
                                << "0a6 106 07e 09e";
        QTest::newRow("call") << "call $1234"
                              << "0d1 048";
        QTest::newRow("call if") << "call $1234 if ?key"
                                 << "3cc 0d1 049";
        QTest::newRow("return if not") << "return if not ?key;return"
                                       << "3cc 3a0 3e0";
        QTest::newRow("a stray carry is cleared") << "top: c=c+1 x;goto top"
                                                  << "226 000 3f3";
        QTest::newRow("but not by a NOP at a label") << "c=c+1 x;top: goto top"
                                                     << "226 00b 3fb";
        QTest::newRow("if") << "if ?key;clrkey;endif"
                            << "3cc 013 3c8";
        QTest::newRow("elseif") << "if ?key;clrkey;elseif not ?bat;push;else;pop;endif"
                                << "3cc 01b 3c8 033 160 01f 170 013 1b0";
        QTest::newRow("while") << "loop;clrkey;while ?key"
                               << "3c8 3cc 3f7";
        QTest::newRow("until carry") << "loop;c=c-1 x;until carry"
                                     << "266 3fb";
        QTest::newRow("break and continue") << "loop;if ?bat;break;endif;continue if ?key;endloop"
                                            << "160 013 023 3cc 3e7 3db";
        QTest::newRow("assembly-time if") << ".if 0;nop;.else;rtn;.endif"
                                          << "3e0";
        QTest::newRow("cells") << "lcd \".A::Σa\""
                               << "060 081 0a0 10e 301";
        QTest::newRow("ALPHA bytes") << "text \"X≠Σ\""
                                     << "058 01d 27e";
        QTest::newRow("a module's name") << "name \"AB2\""
                                         << "0b2 002 001";
    }

    void encodes() {
        QFETCH(QString, source);
        const Assembly assembly = assembled(source);
        QCOMPARE(assembly.errors, "");
        QTEST(assembly.words, "words");
    }

    void knowsEveryOpcode() {
        for (const nut::Opcode& opcode : nut::opcodes) {
            const bool isField = opcode.operand == nut::Operand::Field;
            const QString operand = opcode.operand == nut::Operand::None ? "" : isField ? " WPT" : " 2";
            const Assembly assembly = assembled(QString::fromUtf8(opcode.mnemonic) + operand);
            QCOMPARE(assembly.errors, "");
            QCOMPARE(assembly.words.left(3).toInt(nullptr, 16), nut::encode(opcode, 2)[0]);
        }
    }

    void jumpsAreLongOnlyWhereTheyMustBe() {
        QCOMPARE(assembled("goto on;" + nops(62) + "on: rtn").words.left(7), "1fb 000");
        QCOMPARE(assembled("goto on;" + nops(63) + "on: rtn").words.left(7), "105 002");
        QCOMPARE(assembled("back: " + nops(64) + "goto back").words.right(7), "000 203");
        QCOMPARE(assembled("back: " + nops(65) + "goto back").words.right(7), "001 002");
        QCOMPARE(assembled("if not ?key;" + nops(100) + "endif").words.left(11), "3cc 19d 003");

        // The first grows only because the second does; the last stays short though all before it moves.
        const QString words =
            assembled("goto near;goto $4000;" + nops(61) + "near: rept 80;goto $4000;endr;" + "goto last;nop;last: rtn")
                .words;
        QCOMPARE(words.left(15), "105 002 001 102");
        QCOMPARE(words.right(11), "013 000 3e0");
    }

    void refuses_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("error");
        QTest::newRow("field") << "nop;c=0 y"
                               << "a.asm:2: \"y\" is not a field: PT, X, WPT, W, PQ, XS, M or S";
        QTest::newRow("range") << "ldi 1024"
                               << "a.asm:1: 1024 is outside 0 to 1023";
        QTest::newRow("short jump") << "jc 100"
                                    << "a.asm:1: the target is too far for a short jump; GOTO reaches any address";
        QTest::newRow("no carry") << "if c=0 x;endif"
                                  << "a.asm:1: the instruction before this test cannot set the carry";
        QTest::newRow("open block") << "nop;loop;nop"
                                    << "a.asm:2: this LOOP has no end";
        QTest::newRow("stray end") << "endif"
                                   << "a.asm:1: ENDIF has no IF";
        QTest::newRow("stray break") << "break"
                                     << "a.asm:1: BREAK is outside any LOOP";
        QTest::newRow("character") << "lcd \"z\""
                                   << "a.asm:1: the display has no character \"z\"";
        QTest::newRow("call of a NOP")
            << "call f;rtn;f: nop;rtn"
            << "a.asm:1: the routine begins with NOP, so the CPU would return from it at once";
    }

    void refuses() {
        QFETCH(QString, source);
        QTEST(assembled(source).errors, "error");
    }

    void checksCallDepth_data() {
        QTest::addColumn<QString>("fourthLevel");
        QTest::addColumn<QString>("chain");
        QTest::newRow("four levels") << "rtn"
                                     << "";
        QTest::newRow("five") << "call e;rtn;e: rtn"
                              << "a > b > c > d > e";
        QTest::newRow("five on one branch") << "return if ?key;call e;rtn;e: rtn"
                                            << "a > b > c > d > e";
        QTest::newRow("a jump costs none") << "goto e;nop;e: rtn"
                                           << "";
        QTest::newRow("a push costs one") << "push;pop;rtn"
                                          << "a > b > c > d";
        QTest::newRow("an exit may go deeper") << "return if ?key;out: call e;goto out;e: rtn"
                                               << "";
        QTest::newRow("so may one with a message") << "return if ?key;call e;text \"NO\";rtn;e: pop;out: goto out"
                                                   << "";
        QTest::newRow("data after a call") << "call e;text \"HI\";rtn;e: pop;c=c+1 m;push;rtn"
                                           << "a > b > c > d > e";
        QTest::newRow("a computed jump") << "gotoc;targets t, t + 1;t: rtn;call e;rtn;e: rtn"
                                         << "a > b > c > d > e";
        QTest::newRow("recursion") << "return if ?key;call d;rtn"
                                   << "a > b > c > d > d";
    }

    void checksCallDepth() {
        QFETCH(QString, fourthLevel);
        QFETCH(QString, chain);
        const QString errors =
            assembled("top: call a;goto top;a: call b;rtn;b: call c;rtn;c: call d;rtn;d: " + fourthLevel).errors;
        QCOMPARE(errors.section('\n', 0, 0),
                 chain.isEmpty() ? "" : "a.asm:1: the return stack has four levels, and this needs more: " + chain);
    }

    void stopsAtItsLimits() {
        QVERIFY(assembled("rept 65;loop;endr").errors.contains("nested more than 64 deep"));
        // Each sweep of the check carries the return one jump further.
        QCOMPARE(assembled("nop;rtn;rept 4000;jnc *-1;endr").errors,
                 "a.asm:1: the jumps are too tangled to check the depth of calls");
    }

    void refusesPartsThatOverlap() { QVERIFY_THROWS_EXCEPTION(std::runtime_error, assembled("ldi 5;org 1;rtn")); }

    void writesWholePagesWithTheirChecksum() {
        const Bytes file = assembled("org $8001;dw $3FF, $234;org $8FFF;checksum").file;
        QCOMPARE(file.size(), 8192U);
        QCOMPARE(Bytes(file.begin(), file.begin() + 6), (Bytes{0, 0, 3, 0xFF, 2, 0x34}));
        int sum = 0;
        for (std::size_t at = 0; at < file.size(); at += 2) {
            sum += file[at] << 8 | file[at + 1];
            sum = (sum & 0x3FF) + (sum >> 10);
        }
        QCOMPARE(sum, 1);
    }
};

PARLOR_TEST(NutAssemblerTest)
#include "NutAssemblerTest.moc"
