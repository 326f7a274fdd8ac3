; Where 64 Pool begins, and the fixed addresses that a host may use. The status block is the queue of view/scenes.s.

        .include "guest/hardware.inc"
        .autoimport +
        .export givenPlayers, seedIsFixed, givenSeed, firstName, secondName, hostPlaysSecond
        .import __LOW_START__

NAME_LENGTH     = 10

        .segment "LOADADDR"
        .addr __LOW_START__

        .segment "ENTRY"
        jmp start               ; SYS 49152
; These touch only RAM, so a copy of the game can run them on a bare 6502.
        jmp buildTables
        jmp newRack
        jmp takeShot
        jmp rollFrame
        jmp judgeShot

; Takes the machine over. Most of the game lies beneath the BASIC ROM. It never returns.
.proc start
        sei
        lda #RAM_AND_IO
        sta CPU_PORT
        jmp setUp
.endproc

; The settings block. A host fills it in before the start; as it stands, the game asks.
        .segment "SETTINGS"
givenPlayers:   .byte 0         ; 1 or 2 skips the title
seedIsFixed:    .byte 0
givenSeed:      .dword 0
firstName:      .res NAME_LENGTH + 1, 0         ; ASCII $20-$5F, ended by a zero
secondName:     .res NAME_LENGTH + 1, 0
hostPlaysSecond: .byte 0        ; a host works player two's stick. It changes only the title's words
