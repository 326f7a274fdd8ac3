; Setting up the VIC-20's chips and memory.

.ifdef PAL
JIFFY           = 18470         ; cycles in a sixtieth of a second, less the timer's two
.else
JIFFY           = 17033
.endif
LOW_EXPANSION   = $0400
BUILT_IN_RAM    = $1000
HIGH_SCREEN     = $1E00
HIGH_EXPANSION  = $2000
EXPANSION_END   = $8000

; IOINIT: sets up the VIAs, and starts the 60 Hz timer.
; Clobbers: A, X
initChips:
        lda #$7F
        sta VIA1 + Via::enable
        sta VIA2 + Via::enable
        lda #$40                ; timer 1 runs free
        sta VIA1 + Via::auxiliary
        sta VIA2 + Via::auxiliary
        lda #$FE                ; tape motor off
        sta VIA1 + Via::peripheral
        lda #$DC | CLOCK_OUT
        sta VIA2 + Via::peripheral
        ldx #0
        stx VIA1 + Via::directionB
        stx VIA2 + Via::directionA
        stx ATN_PORT
        dex
        stx VIA2 + Via::directionB
        lda #ATN_OUT
        sta VIA1 + Via::directionA
        lda #STOP_SELECT
        sta KEY_SELECT
        lda #$82                ; RESTORE
        sta VIA1 + Via::enable
        lda #$C0                ; timer 1
        sta VIA2 + Via::enable
        setWord VIA2 + Via::timer1, JIFFY
        rts

; Gives the VIC its usual registers, with the screen at screenPage.
; Clobbers: A, X
initVideo:
        ldx #15
@next:  lda videoDefaults,x
        sta VIC,x
        dex
        bpl @next
        lda screenPage
        asl a
        asl a
        and #$70
        ora #$80                ; RAM, to the VIC
        sta VIC_ADDRESSES
        lda screenPage
        and #$02
        beq @done
        lda #$80 | COLUMNS
        sta VIC_COLUMNS
@done:  rts

; RAMTAS: clears the variables and finds the limits of memory. The screen moves out of the way of RAM at $2000.
; Clobbers: A, X, Y
initMemory:
        jsr clearVariables
        ldx #>HIGH_EXPANSION
@probe: jsr isRam
        bne @top
        inx
        cpx #>EXPANSION_END
        bne @probe
@top:   cpx #>HIGH_EXPANSION
        beq @small
        stx memoryTop+1
        lda #>BUILT_IN_RAM
        sta screenPage
        ldx #>(BUILT_IN_RAM + $200)
        bne @bottom
@small: lda #>HIGH_SCREEN
        sta screenPage
        sta memoryTop+1
        ldx #>LOW_EXPANSION
        jsr isRam
        beq @bottom
        ldx #>BUILT_IN_RAM
@bottom:
        stx memoryBottom+1
        rts

; Programs read the first of these to tell PAL from NTSC, so the map puts them at their documented address.
.macro videoDefaultTable
videoDefaults:
    .ifdef PAL
        .byte 12, 38                    ; left and top edges
    .else
        .byte 5, 25
    .endif
        .byte COLUMNS, ROWS * 2, 0, $C0
        .res 9, 0                       ; light pen, paddles, sound
        .byte $1B                       ; white, in a cyan border
.endmacro
