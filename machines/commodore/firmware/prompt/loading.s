; The LOAD command.

; LOAD ["name"[,device[,secondary]]]. The defaults are the first file, and device 8.
doLoad: lda #1
        ldx #<@anyName
        ldy #>@anyName
        jsr SETNAM
        lda #1
        ldx #FIRST_DRIVE
        ldy #0
        jsr SETLFS
        jsr current
        cmp #Code::quote
        bne @load
        jsr readName
        lda #','
        jsr accept
        bcc @load
        jsr readSum
        lda number
        sta device
        lda #','
        jsr accept
        bcc @load
        jsr readSum
        lda number
        sta secondary
@load:  lda #0
        ldx programStart
        ldy programStart+1
        jsr LOAD
        bcs @failed
        stx programEnd
        sty programEnd+1
        jsr relinkProgram
        lda lineNumber+1
        cmp #TYPED_LINE
        beq @typed
        jmp runProgram          ; a program that loads another starts it
@typed: jsr clearPointers
        jmp ready
@failed:
        ldx #@errorsEnd - @errors - 3
@find:  cmp @errors,x
        beq @say
        dex
        dex
        dex
        bne @find
@say:   lda @errors+1,x
        ldy @errors+2,x
        jmp complain

@anyName:
        .byte "*"
@errors:
        .byte Error::deviceNotPresent, <@absent, >@absent
        .byte Error::stopped, <@stopped, >@stopped
        .byte Error::fileNotFound, <@notFound, >@notFound
        .byte Error::missingName, <@noName, >@noName
@errorsEnd:
@absent:    .byte "DEVICE NOT PRESENT", 0
@stopped:   .byte "STOPPED", 0
@notFound:  .byte "FILE NOT FOUND", 0
@noName:    .byte "MISSING FILE NAME", 0

; Makes the quoted text at textPointer the file's name, and steps past it.
; Clobbers A, Y.
readName:
        incWord textPointer
        copyWord namePointer, textPointer
        ldy #0
        sty nameLength
@next:  lda (textPointer),y
        beq @done
        incWord textPointer
        cmp #Code::quote
        beq @done
        inc nameLength
        bne @next
@done:  rts

; Makes each line's link point at the next line, as a program needs after loading at another address.
; Clobbers A, X, Y.
relinkProgram:
        copyWord pointer, programStart
@line:  ldy #1
        lda (pointer),y
        beq @done
        ldy #LINE_HEADER
@end:   iny
        beq @done
        lda (pointer),y
        bne @end
        tya
        sec
        adc pointer
        tax
        lda pointer+1
        adc #0
        bcs @done
        ldy #1
        sta (pointer),y
        pha
        dey
        txa
        sta (pointer),y
        sta pointer
        pla
        sta pointer+1
        jmp @line
@done:  rts
