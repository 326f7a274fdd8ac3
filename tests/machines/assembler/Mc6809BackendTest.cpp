#include "machines/cpu/mc6809/Disassembler.h"
#include "machines/cpu/mc6809/Opcodes.h"
#include "tests/machines/assembler/Sources.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::test;

class Mc6809BackendTest : public QObject {
    Q_OBJECT

private slots:
    void encodes_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* source, const char* expected) { QTest::newRow(source) << expected; };
        row(" lda $12", "9612");
        row(" lda >$12", "B60012");
        row(" lda <$1234", "9634");
        row(" setdp $12\n lda $1234\n lda $34", "9634B60034");
        row(" setdp -1\n lda -1\n setdp $FF\n lda -1", "B6FFFF96FF");
        row(" lda later\nlater equ 5", "9605");
        row(" lda later\n org $200\nlater", "B60200");
        row(" ldd #\"AB", "CC4142");
        row(" andcc #~$80", "1C7F");
        row(" lda ,x\n lda 0,x\n lda 1-1,x", "A684A600A684");
        row(" lda 15,y\n lda 16,y\n lda -129,y", "A62FA6A810A6A9FF7F");
        row(" lda <1,u\n lda >1,u\n lda <<1,u\n lda [1,u]", "A6C801A6C90001A641A6D801");
        row(" lda ,s+\n lda [,--s]\n lda d,x\n jmp [$FFFE]", "A6E0A6F3A68B6E9FFFFE");
        row("here leax here,pcr\n leax 5,pc", "308CFD308C05");
        row(" leax far,pcr\n rmb 127\nfar", "308C7F");
        row(" leax far,pcr\n rmb 128\nfar", "308D0080");
        row("x bhs x\n lblo x\n lsla", "24FE1025FFFA48");
        row(" pshs d,u,pc\n pulu s\n exg A,dp", "34C637401E8B");
        row(" fcc /a; b/ note\n fcn \"c\"\n fcs 'de'", "613B2062630064E5");
        row(" fdb 1,-1\n fqb 2\n zmb 1\n fill 7,2\n fcb \"a\\r\", 0", "0001FFFF00000002000707610D00");
        row(" bra x\n rmb 128\nx", "main.asm:1: the branch is out of range (128 bytes); use LBRA");
        row(" lda #256", "main.asm:1: 256 does not fit in 8 bits");
        row(" sta #1", "main.asm:1: STA cannot take the operand '#1'");
        row(" lda [,x+]", "main.asm:1: an indirect operand must step by two");
        row(" lda <200,x", "main.asm:1: the offset 200 does not fit in 8 bits");
        row(" lda 1,q", "main.asm:1: 'Q' is not an index register");
        row(" tfr a,x", "main.asm:1: TFR needs two registers of the same size");
        row(" pshs s", "main.asm:1: PSHS cannot move its own stack pointer");
        row(" org $FFFF\n fdb 0", "main.asm:2: the program runs past $FFFF");
    }
    void encodes() {
        QTEST(QString::fromStdString(outcomeOf(assemble6809(QTest::currentDataTag()))).replace('"', '\''), "expected");
    }

    void everyDisassemblyAssemblesToItsBytes() {
        for (const mc6809::Opcode& opcode : mc6809::opcodes) {
            for (int next = 0; next < 256; ++next) {
                const auto low = static_cast<u8>(opcode.code), post = static_cast<u8>(next),
                           last = static_cast<u8>(next * 37);
                using Code = std::array<u8, mc6809::longestInstruction>;
                const Code bytes = opcode.code > 0xFF ? Code{static_cast<u8>(opcode.code >> 8), low, post, last, 5}
                                                      : Code{low, post, last, 5};
                Instruction instruction = mc6809::disassemble(0x4000, bytes);
                QVERIFY(instruction.text.starts_with(opcode.mnemonic) ||
                        (opcode.mode >= mc6809::Mode::Indexed && instruction.length == 1));
                std::erase(instruction.code, ' ');
                QVERIFY2(outcomeOf(assemble6809(" org $4000\n " + instruction.text)) == instruction.code,
                         instruction.text.c_str());
            }
        }
    }

    void writesBlocksOrAnImage() {
        const assembler::Program program = assemble6809(" org $1003\ngo rts\n org $1000\n nop\n end go");
        const assembler::Mc6809Backend backend;
        QCOMPARE(backend.encode(program, "bin"),
                 (Bytes{0, 0, 1, 0x10, 3, 0x39, 0, 0, 1, 0x10, 0, 0x12, 0xFF, 0, 0, 0x10, 3}));
        QCOMPARE(backend.encode(program, "rom"), (Bytes{0x12, 0, 0, 0x39}));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, backend.encode(program, "exe"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, backend.encode(assemble6809(" fdb 1\n org 1\n nop"), "rom"));
    }
};

PARLOR_TEST(Mc6809BackendTest)
#include "Mc6809BackendTest.moc"
