; Sounds, played in the background so that no key is missed. A fast interrupt at each scan line makes the wave.
; The GIME's timer would be cheaper, but it also sets the pace of blinking.

LINE_RATE       equ     15700

; A note: its pitch in hertz, its frames, its loudness, and how much that fades in each frame. A sound ends with 0.
note            macro
                fcb     \2,\3,\4
                fdb     \1*65536/LINE_RATE
                endm
NOTE_SIZE       equ     5

typeSound       note    880,2,110,50
                fcb     0
eraseSound      note    587,2,110,50
                fcb     0
refuseSound     note    147,9,230,18
                fcb     0
bullNote        note    1047,6,200,30
cowNote         note    523,6,200,30
missSound       note    220,10,200,18
                fcb     0
winSound        note    523,6,220,16
                note    659,6,220,16
                note    784,6,220,16
                note    1047,10,220,16
                note    784,5,220,16
                note    1047,24,240,10
                fcb     0
loseSound       note    147,4,150,0     ; a long, falling moo
                note    165,4,210,0
                note    175,14,250,0
                note    165,6,240,0
                note    156,6,220,0
                note    147,6,200,0
                note    131,18,180,10
                fcb     0
marksSound      zmb     DIGITS*NOTE_SIZE+1

nextNote        fdb     0
framesLeft      fcb     0               ; 0 in silence
fade            fcb     0

; Plays a high note for each bull and a lower one for each cow.
; In: A the bulls, B the cows. Clobbers D, X and U.
playMarks       ldx     #missSound
                cmpd    #0
                beq     playSound
                pshs    d
                ldu     #marksSound
next@           ldx     #bullNote
                dec     ,s
                bpl     copy@
                ldx     #cowNote
                dec     1,s
                bmi     done@
copy@           ldb     #NOTE_SIZE
                jsr     copyBytes
                bra     next@
done@           leas    2,s
                clr     ,u
                ldx     #marksSound

; Starts a sound, in place of any that is playing.
; In: X. Clobbers D and X.
playSound       lda     ,x+
                sta     framesLeft
                beq     silence
                ldd     ,x++
                sta     loudness
                stb     fade
                ldd     ,x++
                std     pitch
                stx     nextNote
                lda     #EACH_LINE
                sta     GIME_FIRQ
                rts

; Stops the sound.
; Clobbers A.
silence         clra
                sta     GIME_FIRQ
                sta     framesLeft
                lda     GIME_FIRQ
                lda     #SERIAL_IDLE
                sta     DAC
                rts

; Moves the sound on by one frame.
; Clobbers D and X.
soundFrame      tst     framesLeft
                beq     done@
                ldx     nextNote
                dec     framesLeft
                beq     playSound
                lda     loudness
                suba    fade
                sta     loudness
done@           rts

; The fast interrupt: puts out one sample of a triangle wave. Its variables are its own operands, to save time.
; Clobbers nothing.
soundSample     pshs    d
                ldd     #0
wavePhase       equ     *-2
                addd    #0
pitch           equ     *-2
                std     wavePhase
                lsla
                bcc     rising@
                coma
rising@         ldb     #0
loudness        equ     *-1
                mul
                ora     #SERIAL_IDLE
                sta     DAC
                lda     GIME_FIRQ       ; clears the interrupt
                puls    d
                rti
