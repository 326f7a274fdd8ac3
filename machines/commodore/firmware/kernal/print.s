; Printing PETSCII on the screen.

REVERSED        = $80
PI_SCREEN_CODE  = $5E

; Prints a character or obeys a control code.
; In: A. Out: C clear; interrupts on. Keeps A, X and Y
printCharacter:
        sta character
        pushRegisters
        lda #0
        sta readingLine
        lda character
        jsr interpret
        pullRegisters
        clc
        cli
        rts

; In: A, and the same in `character`. Clobbers: A, X, Y
interpret:
        and #$7F
        cmp #' '
        bcs showCharacter
        cmp #Code::return
        beq @obey
        ; Between quotes and in opened gaps, control codes show as symbols. DEL and INST each work in one of the two.
        lda character
        ldx insertCount
        beq @quotes
        cmp #Code::insert
        bne showCharacter
@quotes:
        ldx quoteMode
        beq @obey
        cmp #Code::delete
        bne showCharacter
@obey:  lda character
        ldx #COLOURS - 1
@colour:
        cmp colourCodes,x
        beq @setColour
        dex
        bpl @colour
        ldx #controlsEnd - controls - 3
@control:
        cmp controls,x
        beq @call
        dex
        dex
        dex
        bpl @control
        rts
@setColour:
        stx textColour
        rts
@call:  lda controls+2,x
        pha
        lda controls+1,x
        pha
        rts

; Puts `character` at the cursor, and moves on.
; Clobbers: A, X, Y
showCharacter:
        lda character
        jsr noteQuote
        cmp #Code::pi
        bne @block
        lda #PI_SCREEN_CODE
        bne @style
@block: rol a
        rol a
        rol a
        rol a
        and #7
        tax
        lda character
        and #$1F
        ora @blocks,x
@style: ldx reverseMode
        beq @store
        ora #REVERSED
@store: ldy cursorColumn
        sta (linePointer),y
        jsr pointAtColours
        lda textColour
        sta (colourPointer),y
        lda insertCount
        beq @advance
        dec insertCount
@advance:
        cpy lineEnd
        bcc cursorRight
        cpy #LONGEST_LINE - 1
        bcs cursorRight
        lda typing
        jsr extendLine
        jmp cursorRight
; The screen codes of each 32 PETSCII codes.
@blocks:
        .byte $80, $20, $00, $40, $C0, $60, $40, $60

; A quotation mark turns quote mode on or off.
; In: A. Keeps A, X and Y
noteQuote:
        cmp #Code::quote
        bne @done
        lda quoteMode
        eor #1
        sta quoteMode
        lda #Code::quote
@done:  rts

; The control codes follow. Each clobbers A, X and Y.

cursorRight:
        jsr columnInRow
        inc cursorColumn
        cmp #COLUMNS - 1
        beq cursorDown
        rts

nextLine:
        lda #0
        sta quoteMode
        sta reverseMode
        sta insertCount
        sta cursorColumn
        jsr rowAfterLine
        dex
        stx cursorRow
cursorDown:
        inc cursorRow
        lda cursorRow
        cmp #ROWS
        bcs @scroll
        jmp locateCursor
@scroll:
        jmp scrollUp

cursorLeft:
        jsr columnInRow
        beq @wrap
        dec cursorColumn
        rts
@wrap:  lda cursorRow
        beq cursorUp
        lda #COLUMNS - 1
        sta cursorColumn
cursorUp:
        lda cursorRow
        beq @done
        dec cursorRow
@done:  jmp locateCursor

deleteCharacter:
        lda cursorColumn
        ora cursorRow
        beq @done
        jsr cursorLeft
        jsr pointAtColours
        ldy cursorColumn
@pull:  cpy lineEnd
        bcs blankCell
        iny
        lda (colourPointer),y
        tax
        lda (linePointer),y
        dey
        jsr storeCell
        iny
        bne @pull
@done:  rts

insertSpace:
        ldy lineEnd
        cpy cursorColumn
        beq @full
        lda (linePointer),y
        cmp #' '
        beq @room
@full:  cpy #LONGEST_LINE - 1
        bcc @grow
        rts
@grow:  tya
        jsr extendLine
@room:  inc insertCount
        jsr pointAtColours
        ldy lineEnd
@push:  cpy cursorColumn
        beq blankCell
        dey
        lda (colourPointer),y
        tax
        lda (linePointer),y
        iny
        jsr storeCell
        dey
        bne @push
        ; Goes on below.

; In: Y column. Clobbers: A, X
blankCell:
        lda #' '
        ldx textColour
; In: Y column, A screen code, X colour. Clobbers: A
storeCell:
        sta (linePointer),y
        txa
        sta (colourPointer),y
        rts

reverseOff:
        lda #0
        sta reverseMode
        rts

reverseOn:
        lda #Code::reverse
        sta reverseMode
        rts

showLowerCase:
        lda CASE_REGISTER
        ora #LOWER_CASE
        sta CASE_REGISTER
        rts

showUpperCase:
        lda CASE_REGISTER
        and #<~LOWER_CASE
        sta CASE_REGISTER
        rts

lockCase:
        sec
        ror caseLocked
        rts

freeCase:
        lda #0
        sta caseLocked
        rts

.macro control code, routine
        .byte code
        .word routine - 1
.endmacro

controls:
        control Code::lockCase, lockCase
        control Code::freeCase, freeCase
        control Code::lowerCase, showLowerCase
        control Code::upperCase, showUpperCase
        control Code::insert, insertSpace
        control Code::delete, deleteCharacter
        control Code::clear, clearScreen
        control Code::home, cursorHome
        control Code::reverse, reverseOn
        control Code::normal, reverseOff
        control Code::up, cursorUp
        control Code::down, cursorDown
        control Code::left, cursorLeft
        control Code::right, cursorRight
        control Code::newLine, nextLine
        control Code::return, nextLine
controlsEnd:

; The code that selects each colour.
colourCodes:
        .byte $90, $05, $1C, $9F, $9C, $1E, $1F, $9E, $81, $95, $96, $97, $98, $99, $9A, $9B
