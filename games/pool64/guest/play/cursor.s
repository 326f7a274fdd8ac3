; The one thing that players move: the crosshair, which also carries the cue ball while it is in hand.

        .include "guest/game.inc"
        .include "guest/hardware.inc"
        .export cursorOnCueBall, moveCursor, followMouse, measureRange, rangeSquared

SCREEN_WIDTH    = 320
SCREEN_HEIGHT   = 200

        .bss
anchorX:        .res 2          ; the pixel of the cue ball's centre
anchorY:        .res 1
wantedX:        .res 2          ; a place that is being tried
wantedY:        .res 1
rangeSquared:   .res 2
stepX:          .res 1          ; -1, 0 or 1
stepY:          .res 1
stepsLeft:      .res 1
heldLines:      .res 1
heldFrames:     .res 1

        .rodata
; Pixels in each frame that the stick is held: one for a tap, a pause, and then ever more.
paces:          .byte 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0
                .byte 1, 1, 1, 1, 1, 1, 1, 2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3
LAST_PACE       = * - paces - 1
directions:     .byte 0, <-1, 1, 0      ; by an axis's two lines

        .code

; Puts the cursor on the cue ball, from which its reach is measured.
; Out: crossX, crossY and the anchor are at the cue ball. Clobbers A, X.
.proc cursorOnCueBall
        lda positionMid + AXIS_Y
        asl
        lda positionHigh + AXIS_Y
        adc #TABLE_TOP
        sta crossY
        lda positionMid
        asl
        lda positionHigh
        adc #TABLE_LEFT
        sta crossX
        lda #0
        sta heldLines
        rol
        sta crossX + 1
        ldx #2
:       lda crossX,x
        sta anchorX,x
        dex
        bpl :-
        rts
.endproc

; Follows the stick and the mouse for one frame.
; In: stickLines, mouseX, mouseY. Clobbers A, X, Y.
.proc moveCursor
        lda stickLines
        and #Stick::moves
        tay
        and heldLines           ; turning a corner keeps the pace
        bne :+
        sta heldFrames
:       sty heldLines
        tya
        beq followMouse
        and #Stick::up | Stick::down
        tax
        lda directions,x
        sta stepY
        tya
        lsr
        lsr
        tax
        lda directions,x
        sta stepX
        ldx heldFrames
        lda paces,x
        sta stepsLeft
        cpx #LAST_PACE
        beq next
        inc heldFrames
next:   dec stepsLeft
        bmi followMouse
        jsr stepCursor
        jmp next
.endproc

; Goes the mouse's whole way if it may, and otherwise as far as it can.
; In: mouseX, mouseY. Clobbers those, A, X, Y.
.proc followMouse
        ldx mouseX
        ldy mouseY
        jsr tryMove
        bcs done
next:   ldx #1
axis:   ldy #0
        lda mouseX,x
        beq :++
        bmi :+
        iny
        dec mouseX,x
        bpl :++
:       dey
        inc mouseX,x
:       tya
        sta stepX,x
        dex
        bpl axis
        ora stepY
        beq done
        jsr stepCursor
        bcs next
done:   rts
.endproc

; Moves by a pixel, sliding along whatever is in the way.
; In: stepX, stepY. Out: carry set if it moved. Clobbers A, X, Y.
.proc stepCursor
        ldx stepX
        ldy stepY
        jsr tryMove
        bcs done
        ldx stepX
        beq upright
        ldy stepY
        beq level
        ldy #0
        jsr tryMove
        bcs done
        ldx #0
        ldy stepY
        jmp tryMove

level:  lda anchorY             ; at full reach, it follows the circle inwards on the other axis
        cmp crossY
        jsr inwards
        tay
        ldx stepX
        jmp tryMove
upright:
        lda anchorX
        cmp crossX
        lda anchorX + 1
        sbc crossX + 1
        ora #1
        jsr inwards
        tax
        ldy stepY
        jmp tryMove

inwards:                        ; the flags of anchor - cursor give A = the step towards the anchor, while aiming
        beq none
        lda #1
        bcs :+
        lda #<-1
:       ldx phase
        cpx #Phase::aim
        beq done
none:   lda #0
done:   rts
.endproc

; Moves the cursor, if the phase allows it to stand there.
; In: X, Y = the signed way. Out: carry set if it did. Clobbers A, X, Y.
.proc tryMove
        tya
        clc
        adc crossY              ; a y that wraps round lands above the screen
        sta wantedY
        ldy #0
        txa
        bpl :+
        dey
:       clc
        adc crossX
        sta wantedX
        tya
        adc crossX + 1
        sta wantedX + 1
        jsr isAllowed
        bcc done
        ldx #2
:       lda wantedX,x
        sta crossX,x
        dex
        bpl :-
done:   rts
.endproc

; Judges a place for the cursor: on the screen, and in the kitchen or within reach as the phase demands.
; In: wantedX, wantedY. Out: carry set if allowed, and then a cue ball in hand is there. Clobbers A, X, Y.
.proc isAllowed
        lda wantedY
        sec
        sbc #SCREEN_TOP
        cmp #SCREEN_HEIGHT
        bcs no
        lda wantedX
        sbc #SCREEN_LEFT - 1
        tax
        lda wantedX + 1
        sbc #0
        cpx #<SCREEN_WIDTH
        sbc #>SCREEN_WIDTH
        bcs no
        lda phase
        cmp #Phase::place
        beq inKitchen
        cmp #Phase::aim
        bne yes
        jsr measureWanted
        bcs no
        lda #<(REACH * REACH)
        cmp rangeSquared
        lda #>(REACH * REACH)
        sbc rangeSquared + 1
        rts
yes:    sec
        rts
no:     clc
        rts

inKitchen:
        lda wantedX + 1
        bne no
        sta mover
        sta trialMid
        sta trialMid + 1
        lda wantedX
        sec
        sbc #TABLE_LEFT
        cmp #SCRATCH_LINE
        bcs no
        sta trialHigh
        lda wantedY
        sbc #TABLE_TOP - 1
        sta trialHigh + 1
        jsr clearOfCushions
        bcc no
        jsr isFree
        bcc no
        jsr takeTrial
        sec
        rts
.endproc

; Measures the shot that the crosshair would give.
; Out: rangeSquared, from the cue ball to the crosshair. Clobbers A, X, Y.
.proc measureRange
        ldx #2
:       lda crossX,x
        sta wantedX,x
        dex
        bpl :-
        ; falls through
.endproc

; Measures from the cue ball to the place that is being tried.
; In: wantedX, wantedY. Out: rangeSquared; carry set if it is too large to hold. Clobbers A, X, Y.
.proc measureWanted
        lda wantedX             ; less than 256 away, since the cursor was within reach
        sec
        sbc anchorX
        tax
        lda wantedX + 1
        sbc anchorX + 1
        txa
        jsr magnitude
        tax
        lda wantedY
        sec
        sbc anchorY
        jsr magnitude
        tay
        clc
        lda squareLow,x
        adc squareLow,y
        sta rangeSquared
        lda squareHigh,x
        adc squareHigh,y
        sta rangeSquared + 1
        rts
magnitude:
        bcs :+
        eor #$FF
        adc #1
:       rts
.endproc
