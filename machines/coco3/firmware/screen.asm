; The three text modes, and what is common to them.

VIDEO_SIZE      equ     8
SAM_VIDEO_BITS  equ     10              ; three of mode and seven of address
SAM_SCREEN_BIT  equ     4               ; the one that puts the screen at $0400

; WIDTH: chooses a text mode, and clears its screen.
; In: B 32, 40 or 80; anything else is ignored. Clobbers D and X.
setWidth        clra
                cmpb    #32
                beq     chosen@
                inca
                cmpb    #40
                beq     chosen@
                inca
                cmpb    #80
                beq     chosen@
                rts
chosen@         sta     textMode
                beq     clear@
                stb     screenColumns
                lda     #TEXT_ROWS
                sta     screenRows
                lsla
                mul
                addd    #NOMINAL_SCREEN
                std     screenEnd
clear@          bsr     clearScreen

; Sets the video registers for the present text mode.
; Clobbers D and X.
showText        pshs    u
                lda     textMode
                ldb     #1+VIDEO_SIZE
                mul
                ldx     #videoSettings
                abx
                lda     ,x+
                sta     GIME_INIT0
                ldu     #GIME_VIDEO
                ldb     #VIDEO_SIZE
                jsr     copyBytes
                ldx     #SAM
sam@            sta     ,x++
                cmpx    #SAM+2*SAM_VIDEO_BITS
                blo     sam@
                sta     SAM+2*SAM_SCREEN_BIT+1
                stb     LEGACY_MODE
                puls    u,pc

; For each text mode, $FF90 and $FF98-$FF9F
videoSettings   fcb     INIT_LEGACY|INIT_NATIVE,$00,$00,$00,$00,$0F,$E0,$00,$00
                fcb     INIT_NATIVE,$03,$05,$12,$00,$00,$D8,$00,$00
                fcb     INIT_NATIVE,$03,$15,$12,$00,$00,$D8,$00,$00

; Clears the screen, and puts the cursor at its top left.
; Clobbers D and X.
clearScreen     tst     textMode
                lbeq    clear32
                jmp     clear80

; Prints a character. ENTER starts a new line, the left arrow erases, and other control codes do nothing.
; In: A. Clobbers nothing.
putChar         pshs    cc,d,x,y,u
                tst     textMode
                beq     narrow@
                jsr     putChar80
                puls    cc,d,x,y,u,pc
narrow@         jsr     putChar32
                puls    cc,d,x,y,u,pc

; Shows the cursor if it is hidden, and hides it if it is shown.
; Clobbers nothing.
flipCursor      pshs    d,x
                tst     textMode
                beq     narrow@
                jsr     flipCursor80
                puls    d,x,pc
narrow@         ldx     legacyCursor
                lda     ,x
                eora    #DARK_ON_LIGHT
                sta     ,x
                puls    d,x,pc
