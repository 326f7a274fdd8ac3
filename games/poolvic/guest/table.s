; The table and the balls on it. The screen is the table: a ball learns what lies ahead by reading it.

        .include "guest/game.inc"

CUSHION_INK     = RED | REVERSED
RACK_COLUMNS    = TABLE_RIGHT - LINE_COLUMN - 1
RACK_ROWS       = TABLE_BOTTOM - TABLE_TOP - 1

        .bss

ball:           .res 1

        .code

; Draws the empty table on a clear screen.
; Clobbers A, X, Y.
drawTable:
        ldx #ROWS - 1
@row:   lda #NOTICE
        cpx #TABLE_TOP
        bcc @fill
        beq @cushion
        cpx #TABLE_BOTTOM
        beq @cushion
        bcs @fill
        lda #WHITE
        jsr fillRow
        lda #CUSHION_INK
        sta ink
        ldy #TABLE_LEFT
        lda #SPACE
        jsr put
        ldy #TABLE_RIGHT
        lda #SPACE
        jsr put
        jmp @next
@cushion:
        lda #CUSHION_INK
@fill:  jsr fillRow
@next:  dex
        bpl @row

        lda #BLACK
        sta ink
        ldy #POCKET_CELLS - 1
@pocket:
        sty ball
        ldx pocketRows,y
        jsr locate
        lda pocketColumns,y
        tay
        lda #POCKET
        jsr put
        ldy ball
        dey
        bpl @pocket
        rts

; Draws the scratch line.
; Clobbers A, X, Y.
drawLine:
        ldx #TABLE_BOTTOM - 1
@row:   jsr locate
        ldy #LINE_COLUMN
        jsr putCloth
        dex
        cpx #TABLE_TOP
        bne @row
        rts

; Finds a ball's cell.
; In: X = a ball. Out: its row is located, Y = its column. Clobbers A.
locateBall:
        stx ball
        ldy ballColumns,x
        lda ballRows,x
        tax
        jsr locate
        ldx ball
        rts

; Writes a ball into its cell.
; In: X = the ball. Clobbers A, Y.
showBall:
        jsr locateBall
        lda ballColours,x
        sta ink
        lda #OBJECT_BALL
        cpx #0
        bne @put
        lda #CUE_BALL
@put:   jmp put

; Erases a ball from its cell.
; In: X = the ball. Clobbers A, Y.
hideBall:
        jsr locateBall
        ; falls through

; Writes bare cloth, or the scratch line, into a cell.
; In: a located row, Y = the column. Clobbers A, Y.
putCloth:
        lda #WHITE
        sta ink
        lda #SPACE
        cpy #LINE_COLUMN
        bne @put
        lda #LINE
@put:   jmp put

; Looks at a cell.
; In: X = the row, Y = the column. Out: A = its screen code, Z set if a ball may stand there.
isFree: jsr locate
        lda (cell),y
        cmp #SPACE
        beq @done
        cmp #LINE
@done:  rts

; Puts the object balls on random free cells beyond the line.
; Clobbers A, X, Y.
rack:   jsr nextRandom          ; seeds that are close together begin alike
        lda #0
        sta ballsLeft
@draw:  jsr nextRandom
        pha
        and #$0F
        tax
        pla
        lsr
        lsr
        lsr
        lsr
        cmp #RACK_COLUMNS
        bcs @draw
        adc #LINE_COLUMN + 1
        tay
        txa
        cmp #RACK_ROWS
        bcs @draw
        adc #TABLE_TOP + 1
        tax
        jsr isFree
        bne @draw
        inc ballsLeft
        txa
        ldx ballsLeft
        sta ballRows,x
        tya
        sta ballColumns,x
        jsr showBall
        cpx #BALLS - 1
        bne @draw
        rts

        .rodata

; By direction
columnSteps:    .byte 0, 1, 1, 1, 0, <-1, <-1, <-1
rowSteps:       .byte <-1, <-1, 0, 1, 1, 1, 0, <-1

ballColours:
        .byte WHITE
    .repeat 3
        .byte RED, YELLOW, BLUE, PURPLE, BLACK
    .endrepeat

; Three cells at each corner, and one in each side
pocketColumns:
    .repeat 2
        .byte TABLE_LEFT, TABLE_LEFT, TABLE_LEFT + 1, MIDDLE_COLUMN, TABLE_RIGHT - 1, TABLE_RIGHT, TABLE_RIGHT
    .endrepeat
POCKET_CELLS = <(* - pocketColumns)
pocketRows:
        .byte TABLE_TOP + 1, TABLE_TOP, TABLE_TOP, TABLE_TOP, TABLE_TOP, TABLE_TOP, TABLE_TOP + 1
        .byte TABLE_BOTTOM - 1, TABLE_BOTTOM, TABLE_BOTTOM, TABLE_BOTTOM, TABLE_BOTTOM, TABLE_BOTTOM, TABLE_BOTTOM - 1
