; The palette, for both kinds of monitor, and the attributes made from it.

; Backgrounds. The cow's are the low bits of their letters in its picture: 2 brown, 3 black, 6 nose and 7 white.
BACKGROUND_BITS equ     7
NAVY            equ     0
BLUE            equ     1
BLACK           equ     3
GREEN           equ     4
RED             equ     5

; Foregrounds
YELLOW_INK      equ     0*FOREGROUND
WHITE_INK       equ     1*FOREGROUND
BULL_INK        equ     2*FOREGROUND
COW_INK         equ     3*FOREGROUND
DIM_INK         equ     4*FOREGROUND
SOFT_INK        equ     5*FOREGROUND
KEY_INK         equ     6*FOREGROUND

FRAME_STYLE     equ     YELLOW_INK|BLUE
GUESS_STYLE     equ     YELLOW_INK|BLUE
ENTRY_STYLE     equ     WHITE_INK|BLUE
UNUSED_STYLE    equ     DIM_INK|BLUE
NO_MARK_STYLE   equ     SOFT_INK|BLUE
HEADING_STYLE   equ     YELLOW_INK|NAVY|UNDERLINE
PROSE_STYLE     equ     SOFT_INK|NAVY
STRESS_STYLE    equ     WHITE_INK|NAVY
KEY_STYLE       equ     KEY_INK|NAVY

rgbPalette      fcb     1,8,34,0,2,32,60,63
                fcb     54,63,23,61,15,57,31,0
compositePalette
                fcb     0,11,21,0,1,23,54,63
                fcb     51,63,33,55,28,60,62,0

; Switches between the palettes, and says which is in use.
; Clobbers D, X and U.
switchPalette   lda     composite
                eora    #1
                sta     composite

; Loads the palette that `composite` chooses, and names it in the margin.
; Clobbers D, X and U.
showPalette     ldx     #rgbPalette
                ldu     #rgbText
                tst     composite
                beq     chosen@
                ldx     #compositePalette
                ldu     #compositeText
chosen@         lda     NAVY,x
                sta     GIME_BORDER
                pshs    u
                ldu     #PALETTE
                ldb     #PALETTE_SIZE
                jsr     copyBytes
                puls    x
                jmp     textout
