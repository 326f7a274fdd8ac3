; Logical files, and the channels that CHRIN and CHROUT use. There is no tape and no RS-232.
; A routine that can fail returns C set and an Error in A, and otherwise C clear.

DATA_CHANNEL    = $60
CLOSE_CHANNEL   = $E0
OPEN_CHANNEL    = $F0

; SETLFS. In: A file, X device, Y secondary address ($FF for none)
setFile:
        sta fileNumber
        stx device
        sty secondary
        rts

; SETNAM. In: A length, X/Y address
setName:
        sta nameLength
        stx namePointer
        sty namePointer+1
        rts

; SETMSG. In: A the mode. Out: A the status
setMessages:
        sta messageMode
        jmp readStatus

; SETTMO. In: A the flag
setTimeout:
        sta timeoutFlag
        rts

; Looks for an open file, and clears the status.
; In: A its number. Out: C clear, X its slot, and its three numbers current; or C set. Clobbers: A
findFile:
        ldx #0
        stx status
        ldx openFiles
@next:  dex
        bmi @none
        cmp fileNumbers,x
        bne @next
        sta fileNumber
        lda fileSecondaries,x
        sta secondary
        lda fileDevices,x
        sta device
        clc
        rts
@none:  lda #Error::fileNotOpen
        sec
        rts

; OPEN: opens the file that SETLFS and SETNAM describe.
; Clobbers: A, X, Y
openFile:
        lda fileNumber
        bne @numbered
        lda #Error::notInputFile
        bne fail
@numbered:
        jsr findFile
        lda #Error::fileOpen
        bcc fail
        lda #Error::tooManyFiles
        ldx openFiles
        cpx #MOST_FILES
        bcs fail
        lda device
        beq @enter
        cmp #DISPLAY
        bcc deviceAbsent
@enter: inc openFiles
        sta fileDevices,x
        lda fileNumber
        sta fileNumbers,x
        lda secondary
        ora #DATA_CHANNEL
        sta secondary
        sta fileSecondaries,x
        lda device
        cmp #FIRST_SERIAL
        bcs sendName
        rts

; Opens the current secondary address on the current device, if there is a name to send.
; Clobbers: A, Y
sendName:
        lda secondary
        bmi succeed
        lda nameLength
        beq succeed
        lda #0
        sta status
        lda device
        jsr sendListen
        lda secondary
        ora #OPEN_CHANNEL
        jsr sendSecondary
        bit status
        bmi deviceAbsent
        ldy #0
@next:  lda (namePointer),y
        jsr sendData
        iny
        cpy nameLength
        bne @next
        jsr sendUnlisten
        bit status
        bpl succeed
        ; Goes on below.

deviceAbsent:
        lda #Error::deviceNotPresent
fail:   sec
        rts

; CLOSE. In: A the file. Clobbers: A, X, Y
closeFile:
        jsr findFile
        bcs succeed
        dec openFiles
        ldy openFiles
        lda fileNumbers,y
        sta fileNumbers,x
        lda fileDevices,y
        sta fileDevices,x
        lda fileSecondaries,y
        sta fileSecondaries,x
        lda device
        cmp #FIRST_SERIAL
        bcc succeed
        ; Goes on below.

; Closes the current secondary address on the current device.
; Clobbers: A
sendClose:
        lda secondary
        bmi succeed
        lda device
        jsr sendListen
        lda secondary
        and #$0F
        ora #CLOSE_CHANNEL
        jsr sendSecondary
        jsr sendUnlisten
succeed:
        clc
        rts

; CHKIN. In: X the file. Clobbers: A, X
chooseInput:
        txa
        jsr findFile
        bcs fail
        cmp #FIRST_SERIAL
        bcc @chosen
        jsr startTalker
        bmi deviceAbsent
@chosen:
        lda device
        sta inputDevice
        clc
        rts

; CHKOUT. In: X the file. Clobbers: A, X
chooseOutput:
        txa
        jsr findFile
        bcs fail
        tax
        bne @writable
        lda #Error::notOutputFile
        bne fail
@writable:
        cmp #FIRST_SERIAL
        bcc @chosen
        jsr startListener
        bmi deviceAbsent
@chosen:
        lda device
        sta outputDevice
        clc
        rts

; Has the current device talk, or listen, on the current secondary address.
; Out: N set if it is not there. Clobbers: A
startTalker:
        lda device
        jsr sendTalk
        lda secondary
        bmi @turn
        jsr sendUnderAttention
@turn:  jsr turnAround
        bit status
        rts

startListener:
        lda device
        jsr sendListen
        lda secondary
        bmi @end
        jsr sendUnderAttention
@end:   jsr endAttention
        bit status
        rts

; CLALL: forgets all files, and goes on as CLRCHN.
forgetFiles:
        lda #0
        sta openFiles
; CLRCHN: goes back to the keyboard and the screen.
; Clobbers: A, X
resetChannels:
        ldx #DISPLAY
        cpx outputDevice
        bcs @input
        jsr sendUnlisten
@input: cpx inputDevice
        bcs @done
        jsr sendUntalk
@done:  stx outputDevice
        lda #KEYBOARD
        sta inputDevice
        rts

; GETIN: from the keyboard, the next key or 0; from elsewhere, as CHRIN.
; Out: A, with N and Z; C clear. Clobbers: X, Y
getCharacter:
        lda inputDevice
        bne readCharacter
        lda queueLength
        beq @none
        jmp takeKey
@none:  clc
        rts

; CHRIN. Out: A; C clear. Keeps X and Y
readCharacter:
        lda inputDevice
        cmp #DISPLAY
        beq @screen
        bcs @serial
        jmp readKeyboardLine
@screen:
        jmp readScreenLine
@serial:
        lda status
        bne @ended
        jmp receiveByte
@ended: lda #Code::return
        clc
        rts

; CHROUT. In: A. Out: C clear. Keeps A, X and Y
writeCharacter:
        pha
        lda outputDevice
        cmp #FIRST_SERIAL
        pla
        bcs @serial
        jmp printCharacter
@serial:
        jmp sendData
