; Random numbers: a 32-bit counter, seen through a scrambler, so that seeds which are close give unrelated games.

STRIDE_HIGH     equ     $9E37           ; 2^32 over the golden ratio, which is odd
STRIDE_LOW      equ     $79B9
ROUNDS          equ     12

mixed           zmb     4

; Moves the seed on.
; Out: D, random. Clobbers nothing else.
randomWord      ldd     seed+2
                addd    #STRIDE_LOW
                std     seed+2
                ldd     seed
                adcb    #STRIDE_HIGH&$FF
                adca    #STRIDE_HIGH>>8
                std     seed

; Scrambles the seed by rounds of adding, rotating and exclusive-or on its two halves.
; Out: `mixed`, and D its first half. Clobbers nothing else.
scramble        ldd     seed
                std     mixed
                ldd     seed+2
                std     mixed+2
                lda     #ROUNDS
                pshs    a
round@          lda     mixed+1         ; rotated by eight
                ldb     mixed
                addd    mixed+2
                eorb    ,s
                std     mixed
                ldd     mixed+2
                rept    3
                lslb
                rola
                adcb    #0
                endr
                eora    mixed
                eorb    mixed+1
                std     mixed+2
                dec     ,s
                bne     round@
                leas    1,s
                ldd     mixed
                rts

; Mixes the moment of a key into the seed, unless a seed was given.
; Clobbers nothing but the flags.
stirSeed        tst     seedGiven
                bne     done@
                pshs    d
                bsr     scramble
                addd    FRAME_COUNT
                std     seed
                ldd     mixed+2
                std     seed+2
                puls    d
done@           rts
