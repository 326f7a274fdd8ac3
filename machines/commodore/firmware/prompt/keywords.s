; The keywords of Commodore BASIC. Program files store them as tokens, and LIST spells them out.

.enum Token
        end   = $80
        run   = $8A
        rem   = $8F
        load  = $93
        poke  = $97
        list  = $9B
        clr   = $9C
        sys   = $9E
        new   = $A2
        plus  = $AA
        minus = $AB
        times = $AC
        peek  = $C2
        last  = $CB
.endenum
LAST_LETTER     = $80

; Spells words, with LAST_LETTER added to the end of each.
.macro words first, w2, w3, w4, w5, w6, w7, w8
    .ifnblank first
        .repeat .strlen(first), index
            .byte .strat(first, index) | (index = .strlen(first) - 1) * LAST_LETTER
        .endrepeat
        words w2, w3, w4, w5, w6, w7, w8
    .endif
.endmacro

keywords:
        words "END", "FOR", "NEXT", "DATA", "INPUT#", "INPUT", "DIM", "READ"
        words "LET", "GOTO", "RUN", "IF", "RESTORE", "GOSUB", "RETURN", "REM"
        words "STOP", "ON", "WAIT", "LOAD", "SAVE", "VERIFY", "DEF", "POKE"
        words "PRINT#", "PRINT", "CONT", "LIST", "CLR", "CMD", "SYS", "OPEN"
        words "CLOSE", "GET", "NEW", "TAB(", "TO", "FN", "SPC(", "THEN"
        words "NOT", "STEP", "+", "-", "*", "/", "^", "AND"
        words "OR", ">", "=", "<", "SGN", "INT", "ABS", "USR"
        words "FRE", "POS", "SQR", "RND", "LOG", "EXP", "COS", "SIN"
        words "TAN", "ATN", "PEEK", "LEN", "STR$", "VAL", "ASC", "CHR$"
        words "LEFT$", "RIGHT$", "MID$", "GO"
.assert * - keywords < 256, error, "one index must reach every keyword"

; Replaces the keywords in inputBuffer by their tokens. A shifted letter ends a keyword early.
; Clobbers A, X, Y.
tokenize:
        @from = pointer
        @to = pointer+1
        @token = operand
        @quoted = operand+1
        ldx #0
        stx @to
        stx @quoted
@next:  stx @from
        lda inputBuffer,x
        beq @store
        cmp #' '                ; searching the keywords is slow, and none begins with a space or a digit
        beq @store
        eor #'0'
        cmp #10
        bcc @plain
        eor #'0'
        cmp #Code::quote
        bne @word
        eor @quoted
        sta @quoted
@word:  lda @quoted
        bne @plain
        lda #Token::end
        sta @token
        ldy #0
@letter:
        lda keywords,y
        eor inputBuffer,x
        cmp #LAST_LETTER
        beq @matched
        inx
        iny
        cmp #0
        bne @skip
        lda keywords-1,y
        bpl @letter
        dex                     ; the last letter, shifted
@matched:
        lda @token
        bne @store
@skip:  lda keywords-1,y
        bmi @another
        iny
        bne @skip
@another:
        ldx @from
        inc @token
        lda @token
        cmp #Token::last + 1
        bcc @letter
@plain: lda inputBuffer,x
@store: ldy @to
        sta inputBuffer,y
        inc @to
        inx
        tay
        bne @next
        rts

; Prints the keyword of the token in A.
; Clobbers A, X, Y.
printKeyword:
        and #$7F
        tax
        ldy #0
@find:  dex
        bmi @spell
@skip:  iny
        lda keywords-1,y
        bpl @skip
        bmi @find
@spell: lda keywords,y
        and #<~LAST_LETTER
        jsr CHROUT
        iny
        lda keywords-1,y
        bpl @spell
        rts
