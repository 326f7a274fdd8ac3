; Reading a command's text, and the whole-number arithmetic that SYS lines use: + - * ( ) and PEEK.

LOWEST_STACK    = $40           ; brackets must not run the stack out

; Steps past a character, and goes on as `current`.
advance:
        incWord textPointer
; Skips spaces.
; Out: A the character at textPointer, Z set if it ends the statement; Y zero
current:
        ldy #0
        lda (textPointer),y
        cmp #' '
        beq advance
        cmp #':'
        beq @done
        cmp #0
@done:  rts

; Steps past the character in A if it comes next.
; Out: C set if it did. Clobbers A, Y.
accept: sta operand
        jsr current
        cmp operand
        clc
        bne @done
        jsr advance
        sec
@done:  rts

; Steps past the character in A, and refuses the statement if another comes next.
; Clobbers A, Y.
expect: jsr accept
        bcs @done
        jmp refuse
@done:  rts

; Stacks `number`, and unstacks it as `operand`. Each clobbers A.
.macro pushNumber
        lda number+1
        pha
        lda number
        pha
.endmacro

.macro pullOperand
        pla
        sta operand
        pla
        sta operand+1
.endmacro

; Reads an expression: products, joined by + and -.
; Out: `number`, modulo 65536. Clobbers A, X, Y.
readSum:
        jsr readProduct
@more:  jsr current
        cmp #Token::plus
        beq @term
        cmp #Token::minus
        beq @term
        rts
@term:  pha
        pushNumber
        jsr advance
        jsr readProduct
        pullOperand
        pla
        cmp #Token::minus
        beq @subtract
        ldx #operand
        jsr addToNumber
        jmp @more
@subtract:
        lda operand
        sbc number
        sta number
        lda operand+1
        sbc number+1
        sta number+1
        jmp @more

; Reads factors, joined by *.
; Out: `number`. Clobbers A, X, Y.
readProduct:
        jsr readFactor
@more:  lda #Token::times
        jsr accept
        bcc @done
        pushNumber
        jsr readFactor
        pullOperand
        jsr multiply
        jmp @more
@done:  rts

; Reads digits, a sum in brackets, or PEEK.
; Out: `number`. Clobbers A, X, Y.
readFactor:
        tsx
        cpx #LOWEST_STACK
        bcc @bad
        lda #Token::peek
        jsr accept
        bcc @bracket
        jsr readFactor
        lda (number),y
        sta number
        sty number+1
        rts
@bracket:
        lda #'('
        jsr accept
        bcc @digits
        jsr readSum
        lda #')'
        jmp expect
@digits:
        sty number
        sty number+1
        jsr @isDigit
        bcs @bad
@next:  pha
        setWord operand, 10
        jsr multiply
        pla
        sta operand
        ldx #operand
        jsr addToNumber
        jsr advance
        jsr @isDigit
        bcc @next
        rts
@bad:   jmp refuse
@isDigit:
        jsr current
        eor #'0'
        cmp #10
        rts

; Multiplies `number` by `operand`.
; Out: `operand` zero. Clobbers A, X.
multiply:
        copyWord product, number
        setWord number, 0
        ldx #product
@bit:   lsr operand+1
        ror operand
        bcc @double
        jsr addToNumber
@double:
        asl product
        rol product+1
        lda operand
        ora operand+1
        bne @bit
        rts

; Adds the zero-page word at X to `number`.
; Clobbers A.
addToNumber:
        clc
        lda number
        adc $00,x
        sta number
        lda number+1
        adc $01,x
        sta number+1
        rts
