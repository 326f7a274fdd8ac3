; Putting balls on the table. It touches only RAM.

        .include "guest/game.inc"
        .export rackBalls, spotBall, spotCueBall, isFree

START_X         = 40            ; where the cue ball waits
; The rack, in 256ths of a pixel. Its balls all but touch, and the two back corners stand a pixel wide: in a straight
; line with the others they would take nearly the whole of a break.
ROW_PITCH       = 2696
BALL_PITCH      = 3120
CORNER_BACK     = 2 * ROW_PITCH + 80
CORNER_ASIDE    = 3380
PLAY            = 15            ; the most that the seed shifts a ball, so that no two racks break alike
SPOT_PITCH      = DIAMETER + 1
APEX_X          = FOOT_SPOT * 256
APEX_Y          = TABLE_WIDTH / 2 * 256 - PLAY / 2
MIDDLE_X        = APEX_X + ROW_PITCH
BACK_X          = APEX_X + 2 * ROW_PITCH
CORNER_X        = APEX_X + CORNER_BACK
.define RACK_X  APEX_X, MIDDLE_X, MIDDLE_X, CORNER_X, BACK_X, CORNER_X
.define FRONT_Y APEX_Y, APEX_Y - BALL_PITCH / 2, APEX_Y + BALL_PITCH / 2
.define BACK_Y  APEX_Y - CORNER_ASIDE, APEX_Y, APEX_Y + CORNER_ASIDE

        .rodata
rackMid:        .lobytes 0, RACK_X, 0, FRONT_Y, BACK_Y
rackHigh:       .hibytes 0, RACK_X, 0, FRONT_Y, BACK_Y

        .bss
noise:          .res 4

        .code

; Racks the six balls and puts the cue ball at the start.
; In: seed. Clobbers A, X, Y.
.proc rackBalls
        ldx #3
:       lda seed,x
        sta noise,x
        dex
        bpl :-
        ldx #16
:       jsr random              ; until every bit of the seed tells
        dex
        bne :-

        ldx #2 * BALLS - 1
place:  jsr random
        and #PLAY
        clc
        adc rackMid,x
        sta positionMid,x
        lda rackHigh,x
        adc #0
        sta positionHigh,x
        lda #0
        sta positionLow,x
        dex
        bpl place
        ldx #BALLS - 1
:       jsr stopBall
        dex
        bpl :-
        ; falls through
.endproc

; Puts the cue ball at the start, or on a free spot near it.
; Clobbers A, X, Y.
.proc spotCueBall
        ldx #0
        lda #START_X
        bne spotFrom
.endproc

; Puts a ball on the foot spot, or on a free spot near it.
; In: X = ball. Clobbers A, X, Y.
.proc spotBall
        lda #FOOT_SPOT
        ; falls through
.endproc

; Tries nine spots across the table from its middle, then nine more further left. A ball can cover only two.
; In: X = ball, A = x. Clobbers A, X, Y.
.proc spotFrom
        stx mover
        sta trialHigh
        lda #0
        sta trialLow
        sta trialLow + 1
        sta trialMid
        sta trialMid + 1
        lda #TABLE_WIDTH / 2
try:    sta trialHigh + 1
        jsr isFree
        bcs found
        lda trialHigh + 1
        adc #SPOT_PITCH
        cmp #TABLE_WIDTH - RADIUS
        bcc :+
        lda #TABLE_WIDTH / 2 - 4 * SPOT_PITCH
:       cmp #TABLE_WIDTH / 2
        bne try
        lda trialHigh
        sbc #2 * SPOT_PITCH
        sta trialHigh
        lda #TABLE_WIDTH / 2
        bne try
found:  jsr takeTrial
        jmp stopBall
.endproc

; Tests the trial position against the other balls on the table.
; In: mover, the trial position. Out: carry set if no other ball is in the way there. Clobbers A, X, Y.
.proc isFree
        ldx #BALLS - 1
next:   cpx mover
        beq clear
        lda state,x
        bmi clear
        jsr clearOfBall
        bcc done
clear:  dex
        bpl next
        sec
done:   rts
.endproc

; Draws a random number.
; Out: A = the next byte of the seed's sequence.
.proc random
        inc noise
        lda noise + 1
        eor noise + 3
        eor noise
        sta noise + 1
        clc
        adc noise + 2
        sta noise + 2
        lsr
        eor noise + 1
        adc noise + 3
        sta noise + 3
        rts
.endproc
