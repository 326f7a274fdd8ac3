; The table's picture, between a heading and a line for messages.

        .include "guest/view/view.inc"
        .export drawTable, wipeTable, farRail

TOP             = 3             ; the rail's outer row and column
LEFT            = 2
BOTTOM          = 22
RIGHT           = 37
MIDDLE          = 20
LINE_COLUMN     = LEFT + 2 + SCRATCH_LINE / 8

        .rodata

; One long rail with its three pockets, and the sights.
.macro  rail atRow, cornerRow, woodRow, flags
        put longRail, LEFT + 4, atRow, flags, 12, 1
        put longRail, MIDDLE + 2, atRow, flags, 12, 1
        put cornerPocket, LEFT, cornerRow, flags
        put cornerPocket, RIGHT - 3, cornerRow, flags | MIRROR
        put sidePocket, MIDDLE - 2, atRow, flags
        put sidePocket, MIDDLE, atRow, flags | MIRROR
        put diamond, LEFT + 5, woodRow, flags, 3, 4
        put diamond, MIDDLE + 4, woodRow, flags | MIRROR, 3, 4
.endmacro

; The title shows the table's far side, which runs off the foot of the screen.
farRail:
        rail 14, 14, 14, 0
        put endRail, LEFT, 18, DOWNWARD, 7, 1
        put endRail, RIGHT - 2, 18, DOWNWARD | MIRROR, 7, 1
        put endDiamond, LEFT, 19, DOWNWARD, 2, 4
        put endDiamond, RIGHT, 19, DOWNWARD | MIRROR, 2, 4
        .byte 0

rails:  rail TOP, TOP, TOP, 0
        rail BOTTOM - 2, BOTTOM - 3, BOTTOM, INVERT
        put endRail, LEFT, TOP + 4, DOWNWARD, 12, 1
        put endRail, RIGHT - 2, TOP + 4, DOWNWARD | MIRROR, 12, 1
        put endDiamond, LEFT, TOP + 5, DOWNWARD, 3, 4
        put endDiamond, RIGHT, TOP + 5, DOWNWARD | MIRROR, 3, 4
        put trayEnd, 0, TOP + 4, 0
        put trayWall, 0, TOP + 5, DOWNWARD, 10, 1
        put trayEnd, 0, BOTTOM - 4, INVERT
        put trayEnd, RIGHT + 1, TOP + 4, MIRROR
        put trayWall, RIGHT + 1, TOP + 5, DOWNWARD | MIRROR, 10, 1
        put trayEnd, RIGHT + 1, BOTTOM - 4, INVERT | MIRROR
        .byte 0

markings:
        put lineDash, LINE_COLUMN, TOP + 3, DOWNWARD, 14, 1
        .byte 0

        .segment "HIGH_CODE"

; Draws all of the table that never changes.
; Out: bank. Clobbers A, X, Y.
.proc drawTable
        lda #TABLE_BANK
        sta bank
        jsr clearBank
        lda #LEFT + 3
        ldx #RIGHT - LEFT - 5
        jsr drawCloth
        lday rails
        jmp drawLayout
.endproc

; Wipes the heading, and the cloth between the corners. There must be no shadows on it.
; Clobbers A, X, Y.
.proc wipeTable
        lda #0
        sta column
        sta row
        ldx #COLUMNS
        ldy #TOP
        jsr fillCells
        lda #LEFT + 4
        ldx #RIGHT - LEFT - 7
        ; falls through
.endproc

; Draws bare cloth from rail to rail, and the scratch line.
; In: A = the first column, X = how many. Clobbers A, X, Y.
.proc drawCloth
        sta column
        txa
        pha
        jsr rows
        jsr clearCells
        pla
        tax
        jsr rows
        lda #BLACK << 4 | GREEN
        jsr fillCells
        lday markings
        jmp drawLayout
rows:   lda #TOP + 3
        sta row
        ldy #BOTTOM - TOP - 5
        rts
.endproc
