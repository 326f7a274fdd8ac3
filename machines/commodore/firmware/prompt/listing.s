; The LIST command.

; LIST: shows the whole program, or a directory. STOP ends it.
doList: copyWord textPointer, programStart
@line:  ldy #1
        lda (textPointer),y
        beq @done
        jsr STOP
        beq @done
        jsr printReturn
        ldy #2
        lda (textPointer),y
        tax
        iny
        lda (textPointer),y
        jsr printNumber
        jsr printSpace
        ldy #LINE_HEADER
@next:  lda (textPointer),y
        beq @endOfLine
        bpl @plain
        ldx quoteMode
        bne @plain
        cmp #Token::last + 1
        bcs @plain
        sty pointer
        jsr printKeyword
        ldy pointer
        bne @step
@plain: jsr CHROUT
@step:  iny
        bne @next
@done:  jmp ready
@endOfLine:
        tya
        sec
        adc textPointer
        sta textPointer
        bcc @line
        inc textPointer+1
        bne @line
        beq @done
