; Drawing cells, pictures and layouts into a bank's bitmap.

        .include "guest/view/view.inc"
        .export locateCell, clearBank, fillCells, clearCells, drawLayout

        .zeropage
bank:           .res 1          ; TITLE_BANK or TABLE_BANK: where drawing goes
column:         .res 1
row:            .res 1
ink:            .res 1          ; foreground and background
cell:           .res 2
cellColour:     .res 2
pointer:        .res 2          ; for any routine of the main loop
layout:         .res 2
source:         .res 2

        .bss
entry:                          ; of a layout, as `put` writes it
copies:         .res 1
stride:         .res 1
left:           .res 1
top:            .res 1
flags:          .res 1
picture:        .res 2
ENTRY_SIZE      = * - entry
width:          .res 1
height:         .res 1
across:         .res 1
down:           .res 1
cellIndex:      .res 1
rowBytes:       .res 8

        .rodata
rowLow:
    .repeat ROWS, index
        .byte <(index * COLUMNS)
    .endrepeat
rowHigh:
    .repeat ROWS, index
        .byte >(index * COLUMNS)
    .endrepeat
reversedNibbles:
        .byte $0, $8, $4, $C, $2, $A, $6, $E, $1, $9, $5, $D, $3, $B, $7, $F

        .code

; Finds a cell in memory.
; In: bank, column, row. Out: cell and cellColour point at its pixels and its colours. Clobbers A, Y.
.proc locateCell
        ldy row
        lda column
        clc
        adc rowLow,y
        sta cellColour
        sta cell
        lda rowHigh,y
        adc #0
        tay
    .repeat 3
        asl cell
        rol
    .endrepeat
        adc #>BITMAP
        ora bank
        sta cell + 1
        tya
        adc #>CELL_COLOURS
        ora bank
        sta cellColour + 1
        rts
.endproc

; Blacks out a bank's picture by its colours alone, so whatever is drawn later must set all of a cell's pixels.
; In: bank. Clobbers A, X, Y.
.proc clearBank
        lda #0
        sta column
        sta row
        jsr locateCell
        ldx #4
        lda #BLACK
        tay
:       sta (cellColour),y
        iny
        bne :-
        inc cellColour + 1
        dex
        bne :-
        rts
.endproc

; Gives a block of cells their colours. The same colour in both nibbles hides their pixels.
; In: bank, column, row; X = width, Y = height, A = the colours. Clobbers A, X, Y, row.
.proc fillCells
        sta ink
        stx width
        sty height
next:   jsr locateCell
        ldy width
        lda ink
:       dey
        sta (cellColour),y
        bne :-
        inc row
        dec height
        bne next
        rts
.endproc

; Unsets every pixel of a block of cells, 31 wide at most.
; In: bank, column, row; X = width, Y = height. Clobbers A, X, Y, row.
.proc clearCells
        txa
        asl
        asl
        asl
        sta width
        sty height
next:   jsr locateCell
        ldy width
        lda #0
:       dey
        sta (cell),y
        dey
        sta (cell),y
        bne :-
        inc row
        dec height
        bne next
        rts
.endproc

; Draws every picture of a layout.
; In: bank; A, Y = a layout. Clobbers A, X, Y, column, row.
.proc drawLayout
        sta layout
        sty layout + 1
next:   ldy #ENTRY_SIZE - 1
:       lda (layout),y
        sta entry,y
        dey
        bpl :-
        lda copies
        beq done
copy:   jsr drawPicture
        ldx #0
        lda flags
        and #DOWNWARD
        beq :+
        inx
:       lda left,x
        clc
        adc stride
        sta left,x
        dec copies
        bne copy
        lda layout
        adc #ENTRY_SIZE
        sta layout
        bcc next
        inc layout + 1
        bne next
done:   rts
.endproc

; Draws one copy of an entry's picture.
; In: entry. Clobbers A, X, Y, column, row, pointer.
.proc drawPicture
        lda picture
        sta pointer
        lda picture + 1
        sta pointer + 1
        ldy #0
        sty down
        lda (pointer),y
        sta width
        iny
        lda (pointer),y
        sta height
        iny
        sty cellIndex
        tax
        tya
        clc
:       adc width               ; the pixels follow the colours
        dex
        bne :-
        jsr sourceFromPicture
band:   lda #0
        sta across
:       jsr drawCell
        inc cellIndex
        inc across
        lda across
        cmp width
        bne :-
        asl
        asl
        asl
        adc source
        sta source
        bcc :+
        inc source + 1
:       inc down
        lda down
        cmp height
        bne band
        rts

sourceFromPicture:
        adc pointer
        sta source
        lda pointer + 1
        adc #0
        sta source + 1
        rts
.endproc

; Draws one cell of a picture.
; In: entry, width, height, across, down, cellIndex; pointer = the picture, source = this band's pixels.
; Clobbers A, X, Y, column, row.
.proc drawCell
        lda across
        bit flags
        bpl :+
        eor #$FF
        clc
        adc width
:       clc
        adc left
        sta column
        lda down
        bit flags
        bvc :+
        eor #$FF
        clc
        adc height
:       clc
        adc top
        sta row
        jsr locateCell
        lda flags
        and #$0F
        ldy cellIndex
        ora (pointer),y
        ldy #0
        sta (cellColour),y

        ldx #7
        lda across
        clc
fetch:  tay
        lda (source),y
        sta rowBytes,x
        tya
        adc width
        dex
        bpl fetch

        ldy #7
        bit flags
        bpl store
mirror: lda rowBytes,y
        beq :+
        and #$0F
        tax
        lda reversedNibbles,x
    .repeat 4
        asl
    .endrepeat
        sta ink
        lda rowBytes,y
    .repeat 4
        lsr
    .endrepeat
        tax
        lda reversedNibbles,x
        ora ink
        sta rowBytes,y
:       dey
        bpl mirror
        ldy #7
store:  bvs inverted
        ldx #0
:       lda rowBytes,x
        sta (cell),y
        inx
        dey
        bpl :-
        rts
inverted:
        lda rowBytes,y
        sta (cell),y
        dey
        bpl inverted
        rts
.endproc
