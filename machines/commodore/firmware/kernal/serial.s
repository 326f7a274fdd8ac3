; The serial bus. A talker offers each byte by releasing CLK, and the listeners take it by releasing DATA; eight bits
; follow, lowest first, each valid while CLK is high. Waiting 200 microseconds before the bits marks the last byte.
; Every routine here keeps X and Y.

LISTEN_COMMAND  = $20
TALK_COMMAND    = $40
NO_ONE          = $1F           ; as a device: UNLISTEN and UNTALK

.macro pullLine port, line
        lda port
        ora #line
        sta port
.endmacro

.macro releaseLine port, line
        lda port
        and #<~(line)
        sta port
.endmacro

; Each of these four clobbers A.
pullClock:
        pullLine SERIAL_PORT, CLOCK_OUT
        rts
releaseClock:
        releaseLine SERIAL_PORT, CLOCK_OUT
        rts
pullData:
        pullLine SERIAL_PORT, DATA_OUT
        rts
releaseData:
        releaseLine SERIAL_PORT, DATA_OUT
        rts

; In: A the time, in units of five cycles. Clobbers: A
pause:  sec
@wait:  sbc #1
        bne @wait
        rts

; TALK and LISTEN: tell the device in A to do so, and leave ATN pulled for a secondary address.
; Clobbers: A
sendTalk:
        ora #TALK_COMMAND
        bne sendCommand
sendListen:
        ora #LISTEN_COMMAND
sendCommand:
        bit byteWaiting
        bpl @attention
        pha
        lsr byteWaiting
        sec
        jsr sendByte
        pla
@attention:
        sta serialByte
        pullLine ATN_PORT, ATN_OUT
        jsr pullClock
        jsr releaseData
        lda #220                ; devices have a millisecond to answer
        jsr pause
        clc
        ; Goes on below.

; Sends serialByte, as the talker.
; In: C set if it is the last. Out: C clear; status; interrupts on. Clobbers: A
sendByte:
        ror lastByte
        sei
        readLines
        bcs @absent
        jsr releaseClock
@ready: readLines
        bcc @ready
        bit lastByte
        bpl @bits
@noticed:
        readLines
        bcs @noticed
@again: readLines
        bcc @again
@bits:  jsr pullClock
        lda #8
        sta bitCount
@bit:   lda #4
        jsr pause
        lsr serialByte
        bcs @valid
        jsr pullData
@valid: jsr releaseClock
        lda #2
        jsr pause
        jsr pullClock
        jsr releaseData
        dec bitCount
        bne @bit
        lda #80                 ; a millisecond for the listener to accept it
        sta bitCount
@accept:
        readLines
        bcc serialDone
        dec bitCount
        bne @accept
        lda #WRITE_TIMEOUT | READ_TIMEOUT
        bne serialFailed
@absent:
        lda #NO_DEVICE
        ; Goes on below.

; Adds A to the status, and lets go of the bus.
; Out: C clear; interrupts on. Clobbers: A
serialFailed:
        jsr addStatus
releaseBus:
        releaseLine ATN_PORT, ATN_OUT
        lda #10
        jsr pause
        releaseLine SERIAL_PORT, CLOCK_OUT | DATA_OUT
serialDone:
        cli
        clc
        rts

; SECOND: sends the secondary address in A to a listener.
; Clobbers: A
sendSecondary:
        jsr sendUnderAttention
endAttention:
        releaseLine ATN_PORT, ATN_OUT
        rts

; In: A. Clobbers: A
sendUnderAttention:
        sta serialByte
        lda #20
        jsr pause
        clc
        jmp sendByte

; TKSA: sends the secondary address in A to a talker, and becomes its listener.
; Clobbers: A
sendTalkSecondary:
        jsr sendUnderAttention
turnAround:
        bit status
        bmi @done
        sei
        jsr pullData
        jsr endAttention
        jsr releaseClock
        lda #0
        sta bitCount
@wait:  readLines
        bpl @done
        lda #40
        jsr pause
        dec bitCount
        bne @wait
        lda #NO_DEVICE
        bne serialFailed
@done:  cli
        rts

; CIOUT: sends A. Each byte is held back until the next, since the last must be marked.
; Out: C clear. Keeps A
sendData:
        pha
        bit byteWaiting
        bpl @hold
        clc
        jsr sendByte
@hold:  sec
        ror byteWaiting
        pla
        sta serialByte
        clc
        rts

; UNTLK and UNLSN.
; Clobbers: A
sendUntalk:
        lda #TALK_COMMAND | NO_ONE
        bne dismiss
sendUnlisten:
        lda #LISTEN_COMMAND | NO_ONE
dismiss:
        jsr sendCommand
        jmp releaseBus

; ACPTR: takes a byte from the talker.
; Out: A; C clear; status; interrupts on
receiveByte:
        sei
        jsr releaseClock
@offer: readLines
        bpl @offer
        jsr awaitBits
        bcc @bits
        lda #END_OF_FILE
        jsr addStatus
        jsr pullData
        lda #14                 ; 60 microseconds say that the mark was seen
        jsr pause
        jsr awaitBits
        bcc @bits
        lda #READ_TIMEOUT
        jsr serialFailed
        lda #Code::return
        rts
@bits:  lda #8
        sta bitCount
@high:  readLines
        bpl @high
        ror shifter
@low:   readLines
        bmi @low
        dec bitCount
        bne @high
        jsr pullData
        cli
        clc
        lda shifter
        rts

; Says that we are ready, and waits some 250 microseconds for the talker to begin.
; Out: C set if it did not. Clobbers: A
awaitBits:
        lda #17
        sta bitCount
        jsr releaseData
@wait:  readLines
        clc
        bpl @done
        dec bitCount
        bne @wait
        sec
@done:  rts

; READST. Out: A the status, with N and Z
readStatus:
        lda #0
; Adds the bits in A to the status. Out: as readStatus
addStatus:
        ora status
        sta status
        rts
