; The code, and the marks that a guess earns.

CODES           equ     9*8*7*6
CODE_BITS       equ     $0FFF           ; the least mask that covers them

secret          zmb     DIGITS
codeNumber      fdb     CODES           ; of the last code drawn
unusedDigits    zmb     HIGHEST_DIGIT

; Scores a guess. Each digit of the code counts once: as a bull if the guess has it in its place, and otherwise as a
; cow if the guess has it anywhere.
; In: X the code, Y the guess. Out: A the bulls, B the cows. Clobbers nothing else.
score           ldd     #0
                pshs    d
                ldb     #DIGITS-1
digit@          lda     b,x
                cmpa    b,y
                beq     bull@
                cmpa    ,y
                beq     cow@
                cmpa    1,y
                beq     cow@
                cmpa    2,y
                beq     cow@
                cmpa    3,y
                bne     next@
cow@            inc     1,s
                bra     next@
bull@           inc     ,s
next@           decb
                bpl     digit@
                puls    d,pc

; Draws a code other than the last, all equally likely: a number too large is drawn again, never folded.
; Out: secret and gameSeed. Clobbers D, X and U.
drawCode        ldd     seed
                std     gameSeed
                ldd     seed+2
                std     gameSeed+2
again@          jsr     randomWord
                anda    #CODE_BITS>>8
                cmpd    #CODES
                bhs     again@
                cmpd    codeNumber
                beq     drawCode
                std     codeNumber

; Makes the code that has a number: its remainders by 9, 8, 7 and 6 pick each digit from those still unused.
; In: D, below CODES. Out: secret. Clobbers D, X and U.
numberToCode    tfr     d,x
                ldu     #unusedDigits-1
                ldd     #HIGHEST_DIGIT
list@           stb     b,u
                decb
                bne     list@
                ldb     #HIGHEST_DIGIT
                pshs    d               ; how many are unused
                ldu     #secret
digit@          tfr     x,d
                ldx     #-1
divide@         leax    1,x
                subd    ,s
                bcc     divide@
                addd    ,s
                pshs    x
                ldx     #unusedDigits
                lda     b,x
                sta     ,u+
                dec     3,s
                lda     3,s
                lda     a,x             ; the last unused digit takes its place
                sta     b,x
                puls    x
                cmpu    #secret+DIGITS
                blo     digit@
                puls    d,pc
