; One frame of physics. It touches only RAM, so it also runs on a bare 6502.
;
; Balls take their steps in turn, and one that would run into something stops at the point of contact. So no ball
; ever stands within another or beyond a cushion, and nothing has to be pushed apart afterwards.

        .include "guest/game.inc"
        .export physicsFrame, takeTrial
        .importzp CUSHION

NOTHING         = $FF

        .zeropage
ignored:        .res 1          ; a bit for the mover, and for each ball that it is only brushing past
checked:        .res 1          ; those, and the balls that its step already stops short of
boxCorner:      .res 2
moving:         .res 1

        .rodata
ballBits:       .byte 1, 2, 4, 8, 16, 32, 64

        .code

; Moves every ball by two steps, and slows it.
; In, out: the scene's balls. Out: firstHit, the sounds; A and Z say whether any ball still rolls. Clobbers X, Y.
.proc physicsFrame
        jsr physicsStep
        jsr physicsStep
        lda #0
        sta moving
        ldx #BALLS - 1
next:   lda state,x
        cmp #State::rolling
        bne :+
        jsr applyFriction
        lda state,x
        ora moving
        sta moving
:       dex
        bpl next
        lda moving
        rts
.endproc

; Gives each rolling ball a step.
; Clobbers A, X, Y.
.proc physicsStep
        ldx #0
next:   lda state,x
        cmp #State::rolling
        bne :+
        stx mover
        jsr moveBall
        ldx mover
:       inx
        cpx #BALLS
        bne next
        rts
.endproc

; Moves a ball by its velocity, or as far as the first thing in its way, which it then hits.
; In: X = mover. Clobbers A, X, Y.
.proc moveBall
        lda ballBits,x
again:  sta ignored
        sta checked
    .repeat 2, axis
        clc
        lda positionLow + axis * AXIS_Y,x
        adc velocityLow + axis * AXIS_Y,x
        sta trialLow + axis
        lda positionMid + axis * AXIS_Y,x
        adc velocityMid + axis * AXIS_Y,x
        sta trialMid + axis
        lda positionHigh + axis * AXIS_Y,x
        adc velocityHigh + axis * AXIS_Y,x
        sta trialHigh + axis
    .endrepeat
        lda #NOTHING
        sta obstacle
        jsr clearOfCushions
        bcs :+
        ldx #CUSHION
        jsr approach
:       jsr stopAtBalls

        ldx obstacle
        bmi takeTrial
        cpx #CUSHION
        bne ball
        jsr takeTrial
        jmp meetCushion
ball:   jsr collide
        bcs takeTrial
        ldx obstacle
        lda ballBits,x
        ora ignored
        ldx mover
        jmp again
.endproc

; Puts the mover at the trial position.
; Out: X = mover. Clobbers A.
.proc takeTrial
        ldx mover
    .repeat 2, axis
        lda trialLow + axis
        sta positionLow + axis * AXIS_Y,x
        lda trialMid + axis
        sta positionMid + axis * AXIS_Y,x
        lda trialHigh + axis
        sta positionHigh + axis * AXIS_Y,x
    .endrepeat
        rts
.endproc

; Shortens the mover's step until it overlaps no ball.
; In, out: the trial position, checked, obstacle. Clobbers A, X, Y.
.proc stopAtBalls
    .repeat 2, axis
        lda trialHigh + axis
        sec
        sbc #DIAMETER
        sta boxCorner + axis
    .endrepeat
        ldx #BALLS - 1
next:
    .repeat 2, axis
        lda positionHigh + axis * AXIS_Y,x
        sec
        sbc boxCorner + axis
        cmp #2 * DIAMETER + 1
        bcs clear
    .endrepeat
        lda ballBits,x
        and checked
        bne clear
        lda state,x
        bmi clear
        jsr clearOfBall
        bcc blocked
clear:  dex
        bpl next
        rts
blocked:
        lda ballBits,x
        ora checked
        sta checked
        jsr approach
        jmp stopAtBalls         ; the shorter step may end within a ball that the whole one had grazed
.endproc
