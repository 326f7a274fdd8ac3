; Test tunes for compare.py, chosen by -D TUNE=n. Each is a list of SID writes and waits.

.enum
        WAVEFORMS
        ENVELOPES
        FILTER
        MODULATION
        SAMPLES
.endenum

SID             = $D400
FREQUENCY       = 0
WIDTH_HIGH      = 3
CONTROL         = 4
ATTACK_DECAY    = 5
SUSTAIN_RELEASE = 6
VOICE3          = 14
CUTOFF_HIGH     = $16
ROUTING         = $17
VOLUME          = $18
WAIT            = $80
CIA2            = $DD00
PORT            = $01
IO_WITHOUT_ROMS = $35
NMI_VECTOR      = $FFFA
cursor          = $FB
delay           = $FD
phase           = $FE

.macro set register, value
        .byte register, value
.endmacro
.macro wait calls
        .byte WAIT, calls
.endmacro
.macro note waveform, frequency, on, off
        set FREQUENCY, <(frequency)
        set FREQUENCY + 1, >(frequency)
        set CONTROL, waveform | 1
        wait on
        set CONTROL, waveform
        wait off
.endmacro

        .segment "HEADER"
.if TUNE = SAMPLES
        .byte "RSID"
        .dbyt 2, $7C, 0, init, 0, 1, 1, 0, 0
.else
        .byte "PSID"
        .dbyt 2, $7C, 0, init, play, 1, 1, 0, TUNE = ENVELOPES ; that one is paced by the timer
.endif
        .res 96, 0
        .dbyt FLAGS, 0, 0
        .addr $1000

        .code

; Starts the list; or, for samples, a 4 kHz NMI and a loop that changes the pitch and depth.
; Clobbers A, X, Y.
init:   lda #<list
        sta cursor
        lda #>list
        sta cursor+1
        lda #1
        sta delay
.if TUNE = SAMPLES
        sei
        lda #IO_WITHOUT_ROMS
        sta PORT
        lda #<sample
        sta NMI_VECTOR
        lda #>sample
        sta NMI_VECTOR+1
        lda #0
        sta CIA2+5
        lda #$81
        sta CIA2+13
        ldx #0
@tone:  lda periods,x
        sta CIA2+4
        lda depths,x
        sta depth+1
        lda #$11
        sta CIA2+14
        ldy #25
@frame: bit $D011
        bpl @frame
@top:   bit $D011
        bmi @top
        dey
        bne @frame
        inx
        txa
        and #3
        tax
        jmp @tone

; Plays a square wave through the volume register.
sample: pha
        inc phase
        lda phase
        and #4
        beq level
depth:  lda #15
level:  sta SID + VOLUME
        lda CIA2+13
        pla
        rti
periods: .byte 250, 200, 167, 125
depths: .byte 15, 4, 9, 2
.else
        rts
.endif

; Carries out the list up to its next wait. A wait of 0 is the end.
; Clobbers A, X, Y.
play:   lda delay
        beq @done
        dec delay
        bne @done
@next:  ldy #0
        lda (cursor),y
        tax
        iny
        lda (cursor),y
        tay
        lda cursor
        clc
        adc #2
        sta cursor
        bcc @act
        inc cursor+1
@act:   tya
        cpx #WAIT
        beq @wait
        sta SID,x
        jmp @next
@wait:  sta delay
@done:  rts

        .rodata

list:   set VOLUME, 15
        set WIDTH_HIGH, 6
        set SUSTAIN_RELEASE, $F0
        wait 25
.if TUNE = WAVEFORMS
    .repeat 4, shape
        .repeat 8, step
            note $10 << (shape .mod 3) | (shape / 3) * $40, 2000 + step * step * 600, 20, 8
        .endrepeat
    .endrepeat
.elseif TUNE = ENVELOPES
    .repeat 11, rate
        set ATTACK_DECAY, rate << 4 | (10 - rate)
        set SUSTAIN_RELEASE, (rate + 2) << 4 | (rate .mod 5 + 6)
        note $20, 5000 + rate * 700, 65, 35
    .endrepeat
.elseif TUNE = FILTER
    .repeat 3, mode
        set VOLUME, $10 << mode | 15
        .repeat 12, step
            set ROUTING, (step .mod 2) * $C0 | 1
            set CUTOFF_HIGH, 4 + step * step * 2
            note $20, 9000, 20, 6
        .endrepeat
    .endrepeat
.elseif TUNE = MODULATION
    .repeat 12, step
        set VOICE3 + FREQUENCY + 1, 14 + step
        note $22, 9000 + step * 900, 25, 10
        note $14, 9000 + step * 900, 25, 10
    .endrepeat
.endif
        wait 0
