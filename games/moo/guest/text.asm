; A small library for the 80-column screen. It needs only hardware.asm.
;
; The screen lies in page $36, outside the CPU's 64K. mapmmu lays that page over the top of the system ROM, so no ROM
; routine may be called until unmapmmu. Interrupts may stay on: their code and the stack lie elsewhere.

SCREEN_SLOT     equ     MMU+7
SCREEN          equ     $E000
COLUMNS         equ     80

; Codes in a text, which ends with a zero. The macros below write them.
TEXT_COLOUR     equ     1               ; then an attribute
TEXT_PLACE      equ     2               ; then a column and a row

colour          macro
                fcb     TEXT_COLOUR,\1
                endm
place           macro
                fcb     TEXT_PLACE,\1,\2
                endm

hiddenPage      fcb     0
textColour      fcb     0
textCursor      fdb     SCREEN

; Maps the screen in at SCREEN.
; Clobbers nothing but the flags.
mapmmu          pshs    a
                lda     SCREEN_SLOT
                anda    #SIX_BITS
                sta     hiddenPage
                lda     #TEXT_PAGE
                sta     SCREEN_SLOT
                puls    a,pc

; Puts back the page that mapmmu hid.
; Clobbers nothing but the flags.
unmapmmu        pshs    a
                lda     hiddenPage
                sta     SCREEN_SLOT
                puls    a,pc

; Sets the attribute of what is written next.
; In: B. Clobbers nothing but the flags.
setColor        stb     textColour
                rts

; Sets where the next character goes.
; In: A the column, B the row. Clobbers D.
gotoxy          pshs    a
                lda     #COLUMNS
                mul
                addb    ,s+
                adca    #0
                lslb
                rola
                addd    #SCREEN
                std     textCursor
                rts

; Writes a text.
; In: X. Out: X after its zero. Clobbers D.
textout         pshs    u
                bsr     mapmmu
resume@         ldu     textCursor
                ldb     textColour
next@           lda     ,x+
                cmpa    #TEXT_PLACE
                bls     code@
                std     ,u++
                bra     next@
code@           stu     textCursor
                deca
                bmi     done@
                bne     place@
                ldb     ,x+
                bsr     setColor
                bra     next@
place@          ldd     ,x++
                bsr     gotoxy
                bra     resume@
done@           bsr     unmapmmu
                puls    u,pc

; Writes one character.
; In: A. Clobbers B.
charout         ldb     #1

; Writes a character several times.
; In: A, and the count, at least 1, in B. Clobbers B.
repeatout       pshs    b,u
                bsr     mapmmu
                ldu     textCursor
                ldb     textColour
next@           std     ,u++
                dec     ,s
                bne     next@
                stu     textCursor
                bsr     unmapmmu
                puls    b,u,pc

; Writes a number below 100, without a leading zero.
; In: A. Clobbers D.
numberout       ldb     #'0-1
tens@           incb
                suba    #10
                bcc     tens@
                pshs    a
                tfr     b,a
                cmpa    #'0
                beq     units@
                bsr     charout
units@          puls    a
                adda    #'0+10
                bra     charout
