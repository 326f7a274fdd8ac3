; The row in which a guess is typed.

; Puts a digit at the entry position, which then moves on and wraps round.
; In: A the digit. Clobbers D, X, Y and U.
typeDigit       ldx     #entry
                ldb     position
                sta     b,x
                incb
                andb    #DIGITS-1
                stb     position
                ldx     #typeSound
                bra     entryChanged

; Erases the last digit typed, if there is one.
; Clobbers D, X, Y and U.
eraseDigit      ldx     #entry
                ldb     position
                decb
                andb    #DIGITS-1
                clr     b,x
                stb     position
                bsr     countDigits
                bne     some@
                clr     position
some@           ldx     #eraseSound

; Shows the entry, and takes away any complaint about the last key.
; In: X a sound. Clobbers D, X, Y and U.
entryChanged    pshs    x
                jsr     drawEntry
                jsr     showAdvice
                puls    x
                jmp     playSound

; Empties the entry row.
; Clobbers D, X, Y and U.
clearEntry      clra
                clrb
                std     entry
                std     entry+2
                sta     position
                jmp     drawEntry

; Counts the digits in the entry.
; Out: B, and Z set if there are none. Clobbers X.
countDigits     clrb
                ldx     #entry
next@           tst     ,x+
                beq     empty@
                incb
empty@          cmpx    #entry+DIGITS
                blo     next@
                tstb
                rts
