; A shot. One ball moves at a time, a cell a step; on meeting another it stops, and that one goes on in its place.

        .include "guest/game.inc"

; A row of balls from cushion to cushion would pass the motion to and fro for ever.
MOST_MEETINGS   = 40

        .bss

moving:         .res 1          ; the ball
columnStep:     .res 1
rowStep:        .res 1
distance:       .res 1          ; cells still to go
meetingsLeft:   .res 1          ; before the next step
aheadColumn:    .res 1
aheadRow:       .res 1

        .code

; Plays a shot out.
; In: A = its distance, direction. Out: A = the ball that fell, or OFF_TABLE, with its flags. Clobbers X, Y.
roll:   sta distance
        ldx direction
        lda columnSteps,x
        sta columnStep
        lda rowSteps,x
        sta rowStep
        lda #0
        sta moving

@step:  ldx distance
        lda delays-1,x
        jsr waitFrames
        lda #MOST_MEETINGS
        sta meetingsLeft
@look:  jsr lookAhead
        beq @move
        cmp #POCKET
        beq @fall
        dec meetingsLeft
        beq @stop
        cmp #CUSHION
        beq @cushion
        jsr passOn
        jmp @look
@cushion:
        jsr rebound
        jmp @look

@move:  ldx moving
        jsr hideBall
        lda aheadColumn
        sta ballColumns,x
        lda aheadRow
        sta ballRows,x
        jsr showBall
        dec distance
        bne @step
@stop:  jsr clearNotices
        lda #OFF_TABLE
        rts

@fall:  jsr clearNotices
        ldx moving
        jsr hideBall
        lda #OFF_TABLE
        sta ballColumns,x
        txa
        beq @done
        dec ballsLeft
@done:  txa
        rts

; Looks at the cell that the moving ball would enter.
; Out: aheadColumn, aheadRow; A = what is there, Z set if it is free. Clobbers X, Y.
lookAhead:
        ldx moving
        lda ballColumns,x
        clc
        adc columnStep
        sta aheadColumn
        tay
        lda ballRows,x
        clc
        adc rowStep
        sta aheadRow
        tax
        jmp isFree

; Hands the motion to the ball ahead, and lets a frame pass.
; Clobbers A, X, Y.
passOn: ldx #BALLS
@next:  dex
        beq @found              ; it can only be the cue ball
        lda ballColumns,x
        cmp aheadColumn
        bne @next
        lda ballRows,x
        cmp aheadRow
        bne @next
@found: stx moving
        sound SOUND_IMPACT
        jmp nextFrame

; Reverses the part of the motion that the cushion ahead blocks.
; Clobbers A.
rebound:
        sound SOUND_CUSHION
        lda aheadRow
        cmp #TABLE_TOP
        beq @level
        cmp #TABLE_BOTTOM
        beq @level
        lda #0                  ; the corners are pockets, so a cushion never blocks both parts
        sec
        sbc columnStep
        sta columnStep
        rts
@level: lda #0
        sec
        sbc rowStep
        sta rowStep
        rts

        .rodata

; Frames before a step, by the distance left. Cloth slows a ball evenly, so they go as one over its square root.
delays:
    .repeat LONGEST_SHOT, index
        frames .set 1
        .repeat 12
            .if frames * frames * (index + 1) < 121
                frames .set frames + 1
            .endif
        .endrepeat
        .byte frames
    .endrepeat
