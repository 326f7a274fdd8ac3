; Sets the machine up for the game.

        .include "guest/view/view.inc"
        .export setUp, isPal, startTimer

NTSC_LAST_LINE  = 262

        .bss
isPal:          .res 1
startTimer:     .res 4          ; CIA 1's timers, as the game found them

        .code

; Prepares memory and the chips, and goes on to the game. It never returns.
.proc setUp
        ldx #$FF
        txs
        cld
        jsr clearMemory
        ldx #3
:       lda CIA1_TIMER_A,x
        sta startTimer,x
        lda givenSeed,x
        sta seed,x
        dex
        bpl :-
        jsr setUpChips
        jsr findStandard
        jsr buildTables
        jsr loadSprites
        jsr drawTable
        jsr prepareShadows
        lda #1
        sta players
        jsr rackBalls
        jsr startEffects
        jsr startScenes
        jmp titleOrGame
.endproc

; Clears the zero page and the variables.
; Clobbers A, X.
.proc clearMemory
        .import __BSS_RUN__, __BSS_SIZE__
        .assert __BSS_SIZE__ <= 256, error, "more than a page of variables"
        lda #0
        tax
:       sta __BSS_RUN__,x
        cpx #CPU_PORT + 1
        bcc :+
        sta $00,x
:       inx
        bne :--
        rts
.endproc

; Blanks the screen, and leaves the chips as the game needs them, whatever the firmware did with them.
; Clobbers A, X, Y.
.proc setUpChips
        lday ignoreRestore
        sta NMI_VECTOR
        sty NMI_VECTOR + 1
        ldx #0
next:   lda registers,x
        sta pointer
        lda registers + 1,x
        sta pointer + 1
        lda registers + 2,x
        ldy #0
        sta (pointer),y
        inx
        inx
        inx
        cpx #REGISTERS_SIZE
        bne next
        lda CIA2_OUTPUTS_A
        ora #BANK_LINES
        sta CIA2_OUTPUTS_A
        lda CIA1_IRQ
        rts
ignoreRestore:
        rti
.endproc

.macro  write register, setting
        .addr register
        .byte setting
.endmacro

        .rodata
registers:
        write VIC_CONTROL1, DISPLAY_OFF
        write VIC_BORDER, BLACK
        write VIC_CONTROL2, FORTY_COLUMNS
        write VIC_MEMORY, CELL_COLOURS / $40 | BITMAP / $400
        write VIC_SPRITES_ON, 0
        write VIC_SPRITE_TALL, 0
        write VIC_SPRITE_WIDE, 0
        write VIC_MULTICOLOUR, 0
        write VIC_BEHIND, 0
        write CIA1_CONTROL_A, 0
        write CIA1_IRQ, $7F     ; no interrupts
        write CIA1_IRQ, $81     ; but timer A's
        write CIA2_IRQ, $7F
        write CIA1_OUTPUTS_A, $FF
        write CIA1_OUTPUTS_B, 0
        write CIA1_PORT_A, PADDLES_1
REGISTERS_SIZE  = * - registers

        .code

; Watches the raster through the end of a frame.
; Out: isPal = 1 if it has more lines than NTSC's. Clobbers A, X.
.proc findStandard
:       bit VIC_CONTROL1
        bmi :-
:       bit VIC_CONTROL1
        bpl :-
watch:  lda VIC_RASTER
        cmp #<NTSC_LAST_LINE + 8
        bcc :+
        lda #1
        sta isPal
:       bit VIC_CONTROL1
        bmi watch
        rts
.endproc
