; Printing strings and numbers.

; Prints the zero-ended string at A (low) and Y, of up to 256 characters.
; Clobbers A, Y.
printString:
        sta pointer
        sty pointer+1
        ldy #0
@next:  lda (pointer),y
        beq @done
        jsr CHROUT
        iny
        bne @next
@done:  rts

; Prints A (high) and X in decimal.
; Clobbers A, X.
printNumber:
        sta operand
        stx operand+1
        lda #0
        pha
@digit: lda #0                  ; divides by ten, leaving the remainder in A
        ldx #16
@bit:   asl operand+1
        rol operand
        rol a
        cmp #10
        bcc @less
        sbc #10
        inc operand+1
@less:  dex
        bne @bit
        ora #'0'
        pha
        lda operand
        ora operand+1
        bne @digit
        pla
@print: jsr CHROUT
        pla
        bne @print
        rts

; Starts a new line.
; Clobbers A.
printReturn:
        lda #Code::return
        jmp CHROUT

; Prints a space.
; Clobbers A.
printSpace:
        lda #' '
        jmp CHROUT
