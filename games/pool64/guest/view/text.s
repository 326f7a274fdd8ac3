; Lines of text. One is put together piece by piece, and then shown in a field.

        .include "guest/view/view.inc"
        .export addCharacter, addText, addName, addNumber, showLine, showLabels

        .zeropage
glyph:          .res 2
labels:         .res 2

        .bss
line:           .res COLUMNS
length:         .res 1
number:         .res 2
place:                          ; a field
left:           .res 1
top:            .res 1
width:          .res 1
style:          .res 1
position:       .res 1          ; in the line; negative within the margin before it

        .rodata
powersLow:      .lobytes 1, 10, 100, 1000
powersHigh:     .hibytes 1, 10, 100, 1000
unnamed:        .asciiz "PLAYER "

        .code

; Adds a character to the line, if there is room.
; In: A = a character. Clobbers X.
.proc addCharacter
        ldx length
        cpx #COLUMNS
        bcs :+
        sta line,x
        inc length
:       rts
.endproc

; Adds a text to the line.
; In: A, Y = a zero-ended text. Out: Y = its length. Clobbers A, X, pointer.
.proc addText
        sta pointer
        sty pointer + 1
        ldy #0
next:   lda (pointer),y
        beq done
        jsr addCharacter
        iny
        bne next
done:   rts
.endproc

; Adds a player's name from the settings, or else PLAYER and their number.
; In: X = player. Clobbers A, X, Y, pointer.
.proc addName
        stx number
        lday firstName
        dex
        bne :+
        lday secondName
:       jsr addText
        tya
        bne done
        say unnamed
        lda number
        clc
        adc #'1'
        jmp addCharacter
done:   rts
.endproc

; Adds a number to the line, without leading zeros.
; In: A (low), Y (high) = a number below 10000. Clobbers A, X, Y, pointer.
.proc addNumber
        sta number
        sty number + 1
        ldy #4
skip:   dey
        beq digit
        jsr compare
        bcc skip
digit:  lda #'0'
        sta pointer
count:  jsr compare
        bcc :+
        stx number
        sta number + 1
        inc pointer
        bne count
:       lda pointer
        jsr addCharacter
        dey
        bpl digit
        rts
compare:
        lda number
        sec
        sbc powersLow,y
        tax
        lda number + 1
        sbc powersHigh,y
        rts
.endproc

; Fills a field with the line, and begins a new one.
; In: bank; A, Y = the field; X = the colours. Clobbers A, X, Y, column, row, ink, pointer.
.proc showLine
        stx ink
        sta pointer
        sty pointer + 1
        ldy #FIELD_SIZE - 1
:       lda (pointer),y
        sta place,y
        dey
        bpl :-
        lda left
        sta column

        lda style
        and #Style::centre | Style::right
        beq :+
        tax
        lda length
        sec
        sbc width
        cpx #Style::right
        beq :+
        adc #1
        cmp #$80
        ror
:       sta position

next:   lda #' '
        ldx position
        cpx length
        bcs :+
        lda line,x
:       jsr drawCharacter
        inc position
        inc column
        dec width
        bne next
        lda #0
        sta length
        rts
.endproc

; Shows fixed texts. Each is a field, a byte of colours and a zero-ended text; END_OF_LABELS ends the list.
; In: bank; A, Y = the list. Clobbers A, X, Y, column, row, ink, pointer.
.proc showLabels
        sta labels
        sty labels + 1
next:   ldy #0
        lda (labels),y
        bmi done
        ldy #FIELD_SIZE + 1
:       lda (labels),y
        beq :+
        jsr addCharacter
        iny
        bne :-
:       tya
        pha
        ldy #FIELD_SIZE
        lda (labels),y
        tax
        lda labels
        ldy labels + 1
        jsr showLine
        pla
        sec
        adc labels
        sta labels
        bcc next
        inc labels + 1
        bne next
done:   rts
.endproc

; Draws a character in one cell, or in two if it is tall.
; In: A = a character; column, top, style, ink. Clobbers A, X, Y, row.
.proc drawCharacter
        ldx top
        stx row
        cmp #' '
        beq blank
        sec
        sbc #' '
        tax                     ; its band of the font starts at 64 * (n / 8)
        ldy #0
        sty glyph + 1
        and #$F8
    .repeat 3
        asl
        rol glyph + 1
    .endrepeat
        sta glyph
        txa
        and #7
        ora glyph
        adc #<font
        sta glyph
        lda glyph + 1
        adc #>font
        sta glyph + 1

        ldx #0
        bit style
        bpl half
        jsr half
        inc row
half:   jsr locateCell
        ldy #0
        lda ink
        sta (cellColour),y
next:   sty pointer
        txa
        and #$F8
        tay
        lda (glyph),y
        ldy pointer
        sta (cell),y
        txa
        clc
        bit style
        bmi :+
        adc #4
:       adc #4                  ; a tall letter has each row twice
        tax
        iny
        cpy #8
        bne next
        rts

blank:  bit style
        bpl :+
        jsr :+
        inc row
:       jsr locateCell
        lda ink
        and #$0F
        tax
        lda plain,x
        ldy #0
        sta (cellColour),y
        rts

        .rodata
plain:
    .repeat 16, colour
        .byte colour * $11
    .endrepeat
        .code
.endproc
