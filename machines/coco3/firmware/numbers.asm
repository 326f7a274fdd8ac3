; Numbers, read from a command and printed. The readers take the text at U, move U on, and go to `refuse` on a fault.

; Passes over blanks.
; Out: A the next character, and the flags to match.
skipBlanks      lda     ,u+
                cmpa    #KEY_SPACE
                beq     skipBlanks
                lda     ,-u
                rts

; Reads a number below 256 that ends the line.
; Out: B. Clobbers A and X.
lastByte        bsr     readNumber
                tsta
                bne     badNumber

; Makes sure that the line ends here.
; Clobbers A.
needEnd         bsr     skipBlanks
                bne     badNumber
                rts

; Brings `refuse` within reach of a short branch.
badNumber       jmp     refuse

; Reads a number: decimal, or hexadecimal after &H or $.
; Out: D. Clobbers X.
readNumber      bsr     skipBlanks
                ldb     #16
                cmpa    #'$
                beq     marked@
                ldx     ,u
                cmpx    #"&H
                beq     twoMarks@
                ldb     #10
                bra     begin@
twoMarks@       leau    1,u
marked@         leau    1,u
begin@          pshs    b               ; the base
                ldx     #0
                bsr     digitValue
                cmpa    ,s
                bhs     badNumber
digit@          leau    1,u
                pshs    a,x             ; the digit, and the number so far
                lda     3,s
                ldb     1,s
                mul
                tsta
                bne     badNumber
                stb     1,s
                lda     3,s
                ldb     2,s
                mul
                addb    ,s+
                adca    ,s++
                bcs     badNumber
                tfr     d,x
                bsr     digitValue
                cmpa    ,s
                blo     digit@
                tfr     x,d
                leas    1,s
                rts

; The value of the character at U, which stays.
; Out: A, which is 16 or more if it is no digit.
digitValue      lda     ,u
                suba    #'0
                cmpa    #10
                blo     done@
                lda     ,u
                anda    #~('a-'A)
                suba    #'A
                cmpa    #6
                bhs     none@
                adda    #10
done@           rts
none@           lda     #$FF
                rts

; Prints D in decimal.
; Clobbers D and X.
printNumber     ldx     #-1
tens@           leax    1,x
                subd    #10
                bcc     tens@
                addb    #10+'0
                pshs    b
                tfr     x,d
                cmpd    #0
                beq     digit@
                bsr     printNumber
digit@          puls    a
                jmp     putChar
