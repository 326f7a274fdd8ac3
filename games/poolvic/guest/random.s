; Random numbers, from a 32-bit linear congruential generator. Only its top byte is worth using.

        .include "guest/game.inc"

MULTIPLIER      = 1664525
INCREMENT       = 1013904223

        .zeropage

random:         .res 4

        .bss

factor:         .res 4
multiplier:     .res 3

        .code

; Takes the given seed, or else stirs a timer into what the title screen's wait has made of the generator.
; Clobbers A, X.
seedRandom:
        lda hasSeed
        beq @stir
        ldx #3
@copy:  lda givenSeed,x
        sta random,x
        dex
        bpl @copy
        rts
@stir:  lda VIA2_TIMER
        eor random
        sta random
        rts

; Moves the generator on.
; Out: A = a random byte. Clobbers X, Y.
nextRandom:
        ldx #3
@load:  lda random,x
        sta factor,x
        lda increment,x
        sta random,x
        dex
        bpl @load
        lda #<MULTIPLIER
        sta multiplier
        lda #>MULTIPLIER
        sta multiplier+1
        lda #^MULTIPLIER
        sta multiplier+2
        ldy #24
@bit:   lsr multiplier+2
        ror multiplier+1
        ror multiplier
        bcc @double
        clc
    .repeat 4, place
        lda random+place
        adc factor+place
        sta random+place
    .endrepeat
@double:
        asl factor
        rol factor+1
        rol factor+2
        rol factor+3
        dey
        bne @bit
        lda random+3
        rts

        .rodata

increment:      .dword INCREMENT
