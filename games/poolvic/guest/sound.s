; Sound effects. Each is a few tones on one voice at a time, and a new one cuts the last short.

        .include "guest/game.inc"

.enum
        BASS
        ALTO
        SOPRANO
        NOISE
.endenum

; A voice's register for a pitch. The higher octaves are the same values on the higher voices.
C_NOTE          = 195
E_NOTE          = 207
G_NOTE          = 215
HIGH_C          = 225

.macro tone voice, pitch, volume, frames
        .byte frames, voice, pitch, volume
.endmacro
TONE_SIZE       = 4

.macro effect name
        .byte 0                 ; ends the one before
name = <(* - effects)
.endmacro

        .bss

nextTone:       .res 1          ; an index into `effects`
toneTimer:      .res 1

        .code

; Starts an effect, which is heard from the next frame.
; In: A = the effect. Clobbers A.
startSound:
        sta nextTone
        lda #1
        sta toneTimer
        rts

; Goes on with the effect, once a frame.
; Clobbers A, X, Y.
playSound:
        lda toneTimer
        beq @done
        dec toneTimer
        bne @done
        lda #0
        ldx #NOISE
@quiet: sta VIC_VOICES,x
        dex
        bpl @quiet
        ldy nextTone
        lda effects,y
        sta toneTimer
        beq @done
        ldx effects+1,y
        lda effects+2,y
        sta VIC_VOICES,x
        lda effects+3,y
        sta VIC_VOLUME
        tya
        clc
        adc #TONE_SIZE
        sta nextTone
@done:  rts

        .rodata

effects:
        effect SOUND_NONE

        effect SOUND_STEP
        tone SOPRANO, HIGH_C, 3, 1

        effect SOUND_CUE
        tone NOISE, 225, 14, 1
        tone ALTO, 200, 7, 1

        effect SOUND_IMPACT
        tone SOPRANO, 244, 15, 1
        tone NOISE, 252, 5, 1

        effect SOUND_CUSHION
        tone BASS, 190, 11, 2
        tone BASS, 165, 5, 2

        effect SOUND_SCORE
        tone SOPRANO, C_NOTE, 10, 4
        tone SOPRANO, E_NOTE, 10, 4
        tone SOPRANO, G_NOTE, 10, 4
        tone SOPRANO, HIGH_C, 10, 6
        tone SOPRANO, HIGH_C, 4, 4

        effect SOUND_SCRATCH
        tone BASS, G_NOTE, 12, 7
        tone BASS, E_NOTE, 12, 7
        tone BASS, 183, 12, 12

        effect SOUND_TURN
        tone ALTO, G_NOTE, 6, 5
        tone ALTO, C_NOTE, 6, 7
        tone ALTO, C_NOTE, 2, 3

        effect SOUND_FANFARE
        tone SOPRANO, C_NOTE, 11, 7
        tone SOPRANO, E_NOTE, 11, 7
        tone SOPRANO, G_NOTE, 11, 7
        tone SOPRANO, HIGH_C, 11, 14
        tone SOPRANO, G_NOTE, 11, 7
        tone SOPRANO, HIGH_C, 11, 18
        tone SOPRANO, HIGH_C, 4, 6
        .byte 0
