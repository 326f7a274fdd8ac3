; Reset, the vectors in RAM, and the limits of memory.

MARK_OFFSET     = 4             ; in a cartridge, after its two vectors
MARK_SIZE       = 5
VECTORS_SIZE    = saveVector + 2 - irqVector

; Starts the machine, or a cartridge. Does not return.
reset:  sei
        ldx #$FF
        txs
        cld
        jsr findCartridge
        bne @ours
        jmp (CARTRIDGE)
@ours:  jsr initChips
        jsr initMemory
        jsr restoreVectors
        jsr initScreenAndTimer
        cli
        jmp (PROMPT_ROM)

; What BRK, and STOP with RESTORE, do: sets the chips up again and goes to the prompt. Does not return.
warmStart:
        cld
        jsr restoreVectors
        jsr initChips
        jsr initScreen
        jmp (PROMPT_ROM + 2)

; The rest of the default NMI, with the registers stacked. RESTORE goes to a cartridge, or with STOP to the prompt.
handleNmi:
        unlessRestoreKey @done
        jsr findCartridge
        bne @ours
        jmp (CARTRIDGE + 2)
@ours:  jsr readStopRow
        jsr STOP
        beq warmStart
@done:  jmp leaveInterrupt

; Looks for a cartridge's mark.
; Out: Z set if one asks to be started. Clobbers A, X.
findCartridge:
        ldx #MARK_SIZE
@next:  lda @mark-1,x
        cmp CARTRIDGE+MARK_OFFSET-1,x
        bne @done
        dex
        bne @next
@done:  rts
@mark:  .byte CARTRIDGE_MARK

; RESTOR: gives $0314-$0333 their defaults.
; Clobbers A, X, Y.
restoreVectors:
        ldx #<defaultVectors
        ldy #>defaultVectors
        clc
        ; Goes on below.

; VECTOR: copies $0314-$0333 to (C set) or from (C clear) the table at X/Y.
; Clobbers A, Y.
copyVectors:
        stx loadAddress
        sty loadAddress+1
        ldy #VECTORS_SIZE - 1
@next:  bcc @set
        lda irqVector,y
        sta (loadAddress),y
        bcs @step
@set:   lda (loadAddress),y
        sta irqVector,y
@step:  dey
        bpl @next
        rts

; Clears $0002-$00FF and $0200-$03FF.
; Clobbers A, X.
clearVariables:
        lda #0
        tax
@next:  cpx #2
        bcc @pages
        sta $00,x
@pages: sta $0200,x
        sta $0300,x
        inx
        bne @next
        setWord tapeBuffer, TAPE_BUFFER
        rts

; Tries the first byte of a page, and leaves it as it was.
; In: X page. Out: Z set if it is RAM. Clobbers A, Y.
isRam:  stx saveStart+1
        ldy #0
        sty saveStart
        lda (saveStart),y
        pha
        lda #$55
        jsr @holds
        bne @undo
        lda #$AA
        jsr @holds
@undo:  sta savedX
        pla
        sta (saveStart),y
        lda savedX
        rts
@holds: sta (saveStart),y
        eor (saveStart),y
        rts

; MEMTOP: reads (C set) or sets (C clear) the top of memory in X/Y.
accessTop:
        bcc @set
        ldx memoryTop
        ldy memoryTop+1
@set:   stx memoryTop
        sty memoryTop+1
        rts

; MEMBOT: reads (C set) or sets (C clear) the bottom of memory in X/Y.
accessBottom:
        bcc @set
        ldx memoryBottom
        ldy memoryBottom+1
@set:   stx memoryBottom
        sty memoryBottom+1
        rts

; IOBASE. Out: X/Y the address of the first I/O chip
reportIoBase:
        ldx #<IO_BASE
        ldy #>IO_BASE
        rts
