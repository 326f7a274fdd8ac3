; The READY prompt. It loads and starts machine-language programs, and is not a BASIC.

INPUT_LIMIT     = 88
PROMPT_STACK    = $FA
PROMPT_VECTORS  = 6

; Sets the prompt up at power-on. Does not return.
coldStart:
        ldx #PROMPT_STACK
        txs
        jsr initPromptVectors
        jsr initProgramSpace
        jsr greet
        jmp ready

; The prompt's side of a warm start. Does not return.
warmPrompt:
        jsr CLALL
        cli
        jmp ready

; Fills $0300-$030B. Programs that start themselves while loading replace the second; the others have no use here.
; Clobbers A, X.
initPromptVectors:
        ldx #2 * (PROMPT_VECTORS - 1)
@next:  lda #<defaultCommand
        sta promptVectors,x
        lda #>defaultCommand
        sta promptVectors+1,x
        dex
        dex
        bpl @next
        rts

; Gives programs the memory between MEMBOT and MEMTOP.
; Clobbers A, X, Y.
initProgramSpace:
        sec
        jsr MEMTOP
        stx programLimit
        sty programLimit+1
        sec
        jsr MEMBOT
        stx programStart
        sty programStart+1
        lda #0
        tay
        sta (programStart),y
        incWord programStart
        rts

; Says what this is, and forgets any program.
; Clobbers A, X, Y.
greet:  lda #<@title
        ldy #>@title
        jsr printString
        jsr forgetProgram
        sec
        lda programLimit
        sbc programEnd
        tax
        lda programLimit+1
        sbc programEnd+1
        jsr printNumber
        lda #<@help
        ldy #>@help
        jmp printString
.if COLUMNS < 40
@title: .byte Code::clear, Code::reverse, " PARLOR ", MACHINE_NAME, " ", Code::return, Code::return, 0
@help:  .byte " BYTES FREE", Code::return, Code::return
        .byte "THIS IS NOT A BASIC.", Code::return, "IT TAKES LOAD, LIST,", Code::return
        .byte "RUN AND SYS.", Code::return, 0
.else
@title: .byte Code::clear, Code::return, "   ", Code::reverse, " PARLOR ", MACHINE_NAME, " ", Code::normal, "  ", 0
@help:  .byte " BYTES FREE", Code::return, Code::return
        .byte "THIS IS NOT A BASIC. IT STARTS MACHINE", Code::return
        .byte "CODE WITH LOAD, LIST, RUN AND SYS.", Code::return, 0
.endif

; Prints the message at A/Y as an error, and goes back to the prompt. Does not return.
complain:
        pha
        jsr CLRCHN
        lda #Code::return
        jsr CHROUT
        lda #'?'
        jsr CHROUT
        pla
        jsr printString
        ; Goes on below.

; Prints READY and takes commands. Does not return.
ready:  lda #<@text
        ldy #>@text
        jsr printString
        lda #MESSAGES_ON
        jsr SETMSG
        jmp (commandVector)
@text:  .byte Code::return, "READY.", Code::return, 0

; Reads a line and carries it out. Does not return.
takeCommand:
        ldx #PROMPT_STACK
        txs
        ldx #0
@next:  jsr CHRIN
        cmp #Code::return
        beq @entered
        cpx #INPUT_LIMIT
        bcs @next
        sta inputBuffer,x
        inx
        bne @next
@entered:
        jsr CHROUT
        lda #0
        sta inputBuffer,x
        sta refusal
        txa
        bne @command
        jmp (commandVector)
@command:
        jsr tokenize
        setWord textPointer, inputBuffer
        lda #TYPED_LINE
        sta lineNumber+1
        jmp runStatements
