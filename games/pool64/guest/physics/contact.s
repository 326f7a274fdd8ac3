; Whether a ball may stand at a trial position, and how far it can go towards one where it may not.

        .include "guest/game.inc"
        .export clearOfBall, clearOfCushions, approach
        .exportzp cushionAxis, CUSHION

CUSHION         = BALLS         ; an obstacle is a ball's number, or this
BISECTIONS      = 6             ; a step is 4 pixels at most, so contact is found to a sixteenth of one

        .zeropage
mover:          .res 1          ; the ball that is taking its step
obstacle:       .res 1
trialLow:       .res 2          ; x and y, as a position has them
trialMid:       .res 2
trialHigh:      .res 2
gap:            .res 2          ; x and y from the trial position to a ball, in 16ths of a pixel, without sign
gapSign:        .res 2          ; bit 7 is set if the ball's coordinate is the greater
gapSquared:     .res 2
cushionAxis:    .res 1          ; 0 or AXIS_Y: across the cushion that was last in the way
fraction:       .res 1
freeMid:        .res 2          ; the ends of the stretch that holds the point of contact
freeHigh:       .res 2
blockedMid:     .res 2
blockedHigh:    .res 2
rounds:         .res 1

        .code

; Measures the way to a ball. The gap is rounded down, so a position that passes is truly clear.
; In: X = ball, the trial position. Out: carry set if they do not overlap; gap, gapSign and gapSquared if they are near.
; Clobbers A, Y.
.proc clearOfBall
    .repeat 2, axis
        sec
        lda positionMid + axis * AXIS_Y,x
        sbc trialMid + axis
        tay
        lda positionHigh + axis * AXIS_Y,x
        sbc trialHigh + axis
        sty fraction
        ror gapSign + axis
        bmi :+
        pha
        tya
        eor #$FF
        sta fraction
        pla
        eor #$FF
:       cmp #DIAMETER + 1
        bcs done
      .repeat 4
        asl fraction
        rol
      .endrepeat
        sta gap + axis
    .endrepeat
        tay
        lda squareLow,y
        sta gapSquared
        lda squareHigh,y
        sta gapSquared + 1
        ldy gap
        lda squareLow,y         ; the carry is clear
        adc gapSquared
        sta gapSquared
        lda squareHigh,y
        adc gapSquared + 1
        sta gapSquared + 1
        bcs done
        cmp #DIAMETER * DIAMETER
done:   rts
.endproc

; Tests the trial position against the cushions.
; In: the trial position. Out: carry set if it lies within the cushions; cushionAxis if not. Clobbers A.
.proc clearOfCushions
        lda trialHigh
        sec
        sbc #RADIUS
        cmp #TABLE_LENGTH - DIAMETER
        lda #0
        bcs beyond
        lda trialHigh + 1
        sbc #RADIUS - 1
        cmp #TABLE_WIDTH - DIAMETER
        lda #AXIS_Y
        bcs beyond
        sec
        rts
beyond: sta cushionAxis
        clc
        rts
.endproc

.macro  copyPoint fromMid, fromHigh, toMid, toHigh
    .repeat 2, axis
        lda fromMid + axis
        sta toMid + axis
        lda fromHigh + axis
        sta toHigh + axis
    .endrepeat
.endmacro

; Draws a blocked trial position back along the mover's path until it just touches what blocks it.
; In: X = the obstacle, mover, the trial position. Out: obstacle, the trial position. Clobbers A, Y.
.proc approach
        stx obstacle
        ldy mover
    .repeat 2, axis
        lda positionMid + axis * AXIS_Y,y
        sta freeMid + axis
        lda positionHigh + axis * AXIS_Y,y
        sta freeHigh + axis
    .endrepeat
        lda #BISECTIONS + 1
        sta rounds
blocked:
        copyPoint trialMid, trialHigh, blockedMid, blockedHigh
halve:  dec rounds
        beq done
    .repeat 2, axis
        clc
        lda freeMid + axis
        adc blockedMid + axis
        sta trialMid + axis
        lda freeHigh + axis
        adc blockedHigh + axis
        ror
        sta trialHigh + axis
        ror trialMid + axis
    .endrepeat
        cpx #CUSHION
        beq cushion
        jsr clearOfBall
        bcc blocked
free:   copyPoint trialMid, trialHigh, freeMid, freeHigh
        jmp halve
cushion:
        jsr clearOfCushions
        bcs free
        bcc blocked
done:   copyPoint freeMid, freeHigh, trialMid, trialHigh
        rts
.endproc
