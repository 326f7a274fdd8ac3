; Ball against ball. With d from one centre to the other, k = (v1 - v2).d / d.d; then v1 -= kd and v2 += kd.

        .include "guest/game.inc"
        .export collide

        .zeropage
closing:        .res 3          ; (v1 - v2).d / 256, and then 128k
remainder:      .res 2
reciprocal:     .res 1

        .code

.macro  copy24 from, to
    .repeat 3, index
        lda from + index
        sta to + index
    .endrepeat
.endmacro

; Adds the value to a velocity (clc, adc) or subtracts it (sec, sbc). X = ball.
.macro  changeVelocity prepare, operation, axis
        prepare
        lda velocityLow + axis * AXIS_Y,x
        operation value
        sta velocityLow + axis * AXIS_Y,x
        lda velocityMid + axis * AXIS_Y,x
        operation value + 1
        sta velocityMid + axis * AXIS_Y,x
        lda velocityHigh + axis * AXIS_Y,x
        operation value + 2
        sta velocityHigh + axis * AXIS_Y,x
.endmacro

; Lets the mover, at the trial position, hit a ball. If that ball is already drawing away, the mover only waits.
; In: X = obstacle, mover. Out: carry clear if the mover is not heading into it at all, and may go on.
; Clobbers A, X, Y.
.proc collide
        jsr clearOfBall
        lda #0
        sta closing
        sta closing + 1
        sta closing + 2
        ldx mover
        jsr addSpeedAlongGap
        lda closing + 2
        bmi brushing
        ora closing + 1
        beq brushing

        ldx obstacle
        lda state,x
        beq hit
        lda gapSign             ; the obstacle's speed counts the other way
        pha
        eor #$80
        sta gapSign
        lda gapSign + 1
        pha
        eor #$80
        sta gapSign + 1
        jsr addSpeedAlongGap
        pla
        sta gapSign + 1
        pla
        sta gapSign
        lda closing + 2
        bmi done
hit:    jsr noteHit
        jsr exchange
done:   sec
        rts
brushing:
        clc
        rts
.endproc

; Adds v.d / 256 to closing.
; In: X = ball, gap, gapSign. Clobbers A, X, Y, value.
.proc addSpeedAlongGap
        txa
        pha
        ldy #0
        jsr addAxis
        pla
        clc
        adc #AXIS_Y
        tax
        ldy #1
addAxis:
        lda velocityLow,x
        sta value
        lda velocityMid,x
        sta value + 1
        lda velocityHigh,x
        sta value + 2
        jsr scaleByGap
        clc
    .repeat 3, index
        lda closing + index
        adc value + index
        sta closing + index
    .endrepeat
        rts
.endproc

; Multiplies the value by one part of d / 256.
; In: Y = 0 for x, 1 for y. In, out: value. Clobbers A, X, Y.
.proc scaleByGap
        lda gapSign,y
        bmi :+
        jsr negateValue
:       lda gap,y
        jmp scaleValue
.endproc

; Records a hit for the rules and the sound.
; In: closing, obstacle. Clobbers A, X.
.proc noteHit
        inc hits
        ldx obstacle
        lda #State::rolling
        sta state,x
        lda firstHit
        bne :+
        stx firstHit
:       lda closing + 1         ; a full hit at full speed closes at $030000
        sta value
        lda closing + 2
        lsr
        ror value
        lsr
        ror value
        lda value
        lsr
        ldx #ballSound - cueSound
        jmp noteKnock
.endproc

; Passes the closing speed from the mover to the obstacle.
; In: closing, gap, gapSign, gapSquared. Clobbers A, X, Y, value.
.proc exchange
        jsr invertGap
        copy24 closing, value
        lda reciprocal
        jsr scaleValue
        asl value
        rol value + 1
        rol value + 2
        copy24 value, closing
    .repeat 2, axis
      .if axis
        copy24 closing, value
      .endif
        ldy #axis
        jsr scaleByGap
        ldx mover
        changeVelocity sec, sbc, axis
        ldx obstacle
        changeVelocity clc, adc, axis
    .endrepeat
        rts
.endproc

; Divides 2^23 by d.d, which is near $9000. Rounding down keeps a hit from adding energy.
; In: gapSquared. Out: reciprocal. Clobbers A, X, Y.
.proc invertGap
        lda #0
        sta remainder
        lda #$80
        sta remainder + 1
        ldx #8
next:   asl remainder
        rol remainder + 1
        php
        sec
        lda remainder
        sbc gapSquared
        tay
        lda remainder + 1
        sbc gapSquared + 1
        bcs fits
        plp
        bcs take
        bcc shift
fits:   plp
        sec
take:   sty remainder
        sta remainder + 1
shift:  rol reciprocal
        dex
        bne next
        rts
.endproc
