; The beeper. It sounds for as long as the CPU keeps exchanging F with the status bits.

HIGHEST_TONE    equ 9
HIGHEST_HALVES  equ 533         ; it has a loop of its own, of three words
SLOWEST_HALF    equ 18

; A tone's half period in word times, and how many of those it lasts.
tone macro halfPeriod, halves
        dw \halves, SLOWEST_HALF - \halfPeriod
        endm

; TONE.
fnTone: call digitOperand
        a=c x
        if not isBelow HIGHEST_TONE + 1 ; synthetic
            a=a-c x
        endif
        a<>c x
        call playTone
        goto done

; BEEP.
fnBeep: ldi 7
        call playTone
        ldi 5
        call playTone
        ldi 8
        call playTone
        ldi 7
        call playTone
        goto done

; Plays TONE C[X], unless flag 26 is clear. Needs chip 0. Clobbers A, B[X], C, PT, status bits 0-7.
playTone:
        a=c x
        return if not testFlag FLAG_SOUND
        clrst
        f=st
        c=0 w
        c=c-1 x
        st=c
        goto .highest if not differs HIGHEST_TONE
        c=a x
        c=c+c x
        rcr 11
        a=c m
        loadAddress .tones
        c=a+c m
        fetch
        b<>c x
        c=c+1 m
        fetch
        c=0 m
        rcr 11
        a=c m
        loadAddress .slowest
        c=a+c m
        b<>c x
        goto .turn

; A half period is the four words from .turn on, and as many of these as C[6:3] leads to.
.slowest:
        rept SLOWEST_HALF - 4
        nop
        endr
.turn:  f<>st
        return if c=c-1 x
        gotoc
        targets .slowest, .turn

.highest:
        ldi HIGHEST_HALVES
        loop
            f<>st
        until c=c-1 x
        return

.tones: tone 18, 91
        tone 16, 101
        tone 14, 115
        tone 12, 135
        tone 10, 161
        tone 8, 201
        tone 6, 267
        tone 5, 319
        tone 4, 399
