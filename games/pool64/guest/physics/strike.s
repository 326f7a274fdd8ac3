; The cue's stroke.

        .include "guest/game.inc"
        .export strike

        .zeropage
doubled:        .res 3

        .code

; Sends the cue ball from its exact centre towards the crosshair, at 3/64 of the distance a frame.
; In: crossX, crossY. Out: the cue ball's velocity and state. Clobbers A, X, Y, value.
.proc strike
        lda crossX
        sec
        sbc #TABLE_LEFT
        tay
        lda crossX + 1
        ldx #0
        jsr strikeAxis
        lda crossY
        sec
        sbc #TABLE_TOP
        tay
        lda #0
        ldx #AXIS_Y
        jsr strikeAxis
        lda #State::rolling
        sta state
        rts
.endproc

; Sets one axis of the cue ball's velocity.
; In: X = axis; the crosshair's place on the table in Y (low) and A (high, less the borrow in the carry).
; Clobbers A, value.
.proc strikeAxis
        sbc #0
        sta value + 2
        sec
        lda #0
        sbc positionMid,x
        sta value
        tya
        sbc positionHigh,x
        sta value + 1
        bcs :+
        dec value + 2
:       jsr double              ; 256ths of a pixel times 6 are 65536ths of a pixel a step
    .repeat 3, index
        lda value + index
        sta doubled + index
    .endrepeat
        jsr double
        clc
        lda value
        adc doubled
        sta velocityLow,x
        lda value + 1
        adc doubled + 1
        sta velocityMid,x
        lda value + 2
        adc doubled + 2
        sta velocityHigh,x
        rts
double: asl value
        rol value + 1
        rol value + 2
        rts
.endproc
