; The balls' shadows. All eight sprites are taken, so these are drawn into the bitmap, from the interrupt.
; A shadow is the crescent that its ball leaves uncovered. It is drawn and removed by exclusive or, and never on a
; pixel that the table itself has set.

        .include "guest/view/view.inc"
        .export prepareShadows, updateShadows

CLOTH_ROW       = (TABLE_TOP - SCREEN_TOP) / 8
CLOTH_COLUMN    = (TABLE_LEFT - SCREEN_LEFT) / 8
CLOTH           = TABLE_BANK * 256 + BITMAP + (CLOTH_ROW * COLUMNS + CLOTH_COLUMN) * 8
CLOTH_PAGES     = 22            ; with the cushion below
TO_UNSET        = $80           ; turns a bitmap address into that of its inverted copy, beneath the KERNAL
LINES           = TABLE_WIDTH + 2
CRESCENT_TOP    = -3            ; from the ball's centre
CRESCENT_LINES  = 11
PAUSE_FRAMES    = 45
SCENES_IN_HAND  = 4             ; with fewer, the pause begins

        .zeropage
pixel:          .res 2
unset:          .res 2
cellOffset:     .res 1
line:           .res 1
ball:           .res 1

        .segment "TABLES"
linesLow:       .res LINES      ; each line of the cloth, from one cell before its start
linesHigh:      .res LINES

        .bss
drawnX:         .res BALLS      ; 0 if it has no shadow
drawnY:         .res BALLS
wantedX:        .res 1
wantedY:        .res 1
pause:          .res 1          ; frames for which rolling balls go without

        .segment "ART"

; For each line of the crescent and each of the eight shifts: where its two bytes lie, and what they hold.
.macro  crescent part
        run part, 5, 6
        run part, 6, 7
        run part, 6, 7
        run part, 6, 8
        run part, 6, 8
        run part, 5, 8
        run part, 5, 8
        run part, 4, 7
        run part, 2, 7
        run part, -2, 6
        run part, 0, 4
.endmacro
.macro  run part, from, to
    .repeat 8, shift
        first .set 8 + shift + from
        bits .set ((1 << (to - from)) - 1) << (16 - (to - from) - first .mod 8)
      .if part = 0
        .byte first / 8 * 8
      .elseif part = 1
        .byte >bits
      .else
        .byte <bits
      .endif
    .endrepeat
.endmacro
runOffsets:     crescent 0
runLefts:       crescent 1
runRights:      crescent 2

        .segment "HIGH_CODE"

; Notes which pixels the table has left unset. Call it once the table is drawn.
; Clobbers A, X, Y.
.proc prepareShadows
        lday CLOTH - 8
        sta linesLow
        sty linesHigh
        sty pixel + 1
        ldx #1
next:   lda #<(COLUMNS * 8 - 7)
        sta line
        ldy #>(COLUMNS * 8 - 7)
        txa
        and #7
        beq :+
        ldy #1
        sty line
        dey
:       clc
        lda linesLow - 1,x
        adc line
        sta linesLow,x
        tya
        adc linesHigh - 1,x
        sta linesHigh,x
        inx
        cpx #LINES
        bne next

        ldy #0
        sty pixel
        sty unset
        ldx #CLOTH_PAGES
page:   lda pixel + 1
        eor #TO_UNSET
        sta unset + 1
:       lda (pixel),y
        eor #$FF
        sta (unset),y
        iny
        bne :-
        inc pixel + 1
        dex
        bne page
        rts
.endproc

; Moves each shadow to its ball in the scene that is showing. When the physics has little in hand, as in a break,
; rolling balls go without for a while.
; Clobbers A, X, Y.
.proc updateShadows
        lda pause
        beq :+
        dec pause
:       ldy #rollsOn - SCENE
        lda (shown),y
        beq :+
        ldy #firstHit - SCENE
        lda (shown),y
        beq :+
        jsr scenesAhead
        cmp #SCENES_IN_HAND
        bcs :+
        lda #PAUSE_FRAMES
        sta pause

:       ldx #BALLS - 1
next:   stx ball
        jsr findShadow
        lda wantedX
        cmp drawnX,x
        bne move
        tay
        beq same
        lda wantedY
        cmp drawnY,x
        beq same
move:   jsr flipShadow
        ldx ball
        lda wantedX
        sta drawnX,x
        lda wantedY
        sta drawnY,x
        jsr flipShadow
        ldx ball
same:   dex
        bpl next
        rts
.endproc

; Finds where a ball's shadow belongs in the scene that is showing.
; In: X = ball. Out: wantedX, wantedY = its centre's pixel on the table; x is 0 for no shadow. Clobbers A, Y.
.proc findShadow
        lda #0
        sta wantedX
        ldy #phase - SCENE
        lda (shown),y
        beq done
        cmp #Phase::over
        beq done
        txa
        adc #state - SCENE
        tay
        lda (shown),y
        bmi done
        beq :+
        lda pause
        bne done
:       txa
        clc
        adc #positionMid - SCENE
        jsr nearestPixel
        sta wantedX
        txa
        adc #positionMid + AXIS_Y - SCENE
        jsr nearestPixel
        sta wantedY
done:   rts

nearestPixel:
        tay
        lda (shown),y
        pha
        tya
        adc #positionHigh - positionMid
        tay
        pla
        asl
        lda (shown),y
        adc #0
        rts
.endproc

; Draws a ball's shadow at drawnX, drawnY, or removes it from there.
; In: X = ball. Clobbers A, X, Y.
.proc flipShadow
        lda drawnX,x
        beq done
        and #<~7
        sta cellOffset
        lda drawnY,x
        clc
        adc #<CRESCENT_TOP
        sta line
        lda drawnX,x
        and #7
        tax
        clc
next:   ldy line
        inc line
        lda linesLow,y
        adc cellOffset
        sta pixel
        sta unset
        lda linesHigh,y
        adc #0
        sta pixel + 1
        eor #TO_UNSET
        sta unset + 1
        ldy runOffsets,x
        lda runLefts,x
        and (unset),y
        eor (pixel),y
        sta (pixel),y
        lda runRights,x
        beq :+
        tya
        adc #8
        tay
        lda runRights,x
        and (unset),y
        eor (pixel),y
        sta (pixel),y
:       txa
        adc #8
        tax
        cpx #8 * CRESCENT_LINES
        bcc next
done:   rts
.endproc
