; Carrying out a typed line or a program, as far as it keeps to the few statements that start machine code.

LINE_HEADER     = 4             ; a link and a line number
STATEMENT_SIZE  = 3             ; a token and an address

; RUN. Does not return.
runProgram:
        jsr rewindProgram
        ; Goes on below.

; Carries out statements from textPointer on. Does not return.
runStatements:
        ldx #PROMPT_STACK
        txs
        jsr current
        bne @statement
        tax
        beq @endOfLine
        jsr advance
        jmp runStatements
@statement:
        ldx #statementsEnd - statements - STATEMENT_SIZE
@find:  cmp statements,x
        beq @found
        dex
        dex
        dex
        bpl @find
        bmi refuse
@found: lda statements+2,x
        pha
        lda statements+1,x
        pha
        jmp advance
@endOfLine:
        lda lineNumber+1
        cmp #TYPED_LINE
        beq @ready
        ldy #2
        lda (textPointer),y     ; the link's high byte
        beq @ready
        iny
        lda (textPointer),y
        sta lineNumber
        iny
        lda (textPointer),y
        cmp #TYPED_LINE         ; some programs number their line 65535
        bne @numbered
        sbc #1
@numbered:
        sta lineNumber+1
        lda #LINE_HEADER + 1
        clc
        adc textPointer
        sta textPointer
        bcc runStatements
        inc textPointer+1
        jmp runStatements
@ready: jmp ready

; Turns down what only a BASIC could do. For a program, leaves a mark by which the host explains. Does not return.
refuse: lda lineNumber+1
        cmp #TYPED_LINE
        beq @typed
        ldx #3
@mark:  lda refusalMark,x
        sta refusal,x
        dex
        bpl @mark
        lda #<@program
        ldy #>@program
        jmp complain
@typed: lda #<@command
        ldy #>@command
        jmp complain
@program:
        .byte "PROGRAM NEEDS BASIC", 0
@command:
        .byte "THIS IS NOT A BASIC", Code::return, "TRY LOAD, RUN OR SYS", 0
refusalMark:
        .byte "BAS?"

; A line of the table. The routine is reached by RTS.
.macro statement token, routine
        .byte token
        .word routine - 1
.endmacro

; Each is entered past its token, and ends by going to runStatements or the prompt.
statements:
        statement Token::end, ready
        statement Token::run, runProgram
        statement Token::rem, doRem
        statement Token::load, doLoad
        statement Token::poke, doPoke
        statement Token::list, doList
        statement Token::clr, doClr
        statement Token::sys, doSys
        statement Token::new, doNew
statementsEnd:

; REM: passes over the rest of the line.
doRem:  jsr current
@next:  tax
        beq @done
        jsr advance
        jmp @next
@done:  jmp runStatements

; POKE address,value.
doPoke: jsr readSum
        pushNumber
        lda #','
        jsr expect
        jsr readSum
        pullOperand
        lda number
        ldy #0
        sta (operand),y
        jmp runStatements

; SYS address. Machine code is free to use our zero page, so the place in the text waits on the stack. Whatever follows
; the address within the statement is taken for a title.
doSys:  jsr readSum
        jsr current
@skip:  beq @call
        jsr advance
        jmp @skip
@call:  lda textPointer+1
        pha
        lda textPointer
        pha
        jsr @enter
        php
        sta sysRegisters
        stx sysRegisters+1
        sty sysRegisters+2
        pla
        sta sysRegisters+3
        cld
        pla
        sta textPointer
        pla
        sta textPointer+1
        cmp #>inputBuffer
        beq @typed
        jmp runStatements
@typed: lda #TYPED_LINE
        sta lineNumber+1
        jmp runStatements
@enter: lda sysRegisters+3
        pha
        lda sysRegisters
        ldx sysRegisters+1
        ldy sysRegisters+2
        plp
        jmp (number)

; CLR.
doClr:  jsr clearPointers
        jmp runStatements

; NEW.
doNew:  jsr forgetProgram
        jmp ready

; Leaves an empty program.
; Clobbers A, Y.
forgetProgram:
        lda #0
        tay
        sta (programStart),y
        iny
        sta (programStart),y
        copyWord programEnd, programStart
        incWord programEnd
        incWord programEnd
        jmp clearPointers

; Points at the zero before the program's first line, and goes on as clearPointers.
rewindProgram:
        sec
        lda programStart
        sbc #1
        sta textPointer
        lda programStart+1
        sbc #0
        sta textPointer+1
        lda #0
        sta lineNumber+1
        sta messageMode
; Sets the pointers by which programs find the free memory.
; Clobbers A.
clearPointers:
        copyWord arraysStart, programEnd
        copyWord arraysEnd, programEnd
        copyWord stringsStart, programLimit
        rts
