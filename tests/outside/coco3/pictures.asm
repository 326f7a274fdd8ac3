; Shows test pictures. It fills memory with patterns, and then in every frame makes the register writes that
; compare_mame.py has put at `writes`: each a count of lines to wait, an address and a value, up to address 0.

                include "machines/coco3/firmware/hardware.asm"

writes          equ     $3000
WINDOW          equ     $4000
WINDOW_SLOT     equ     MMU+2
PAGE_SIZE       equ     $2000
NOISE_PAGE      equ     $30             ; to $34
BLANKS_PAGE     equ     $35             ; blanks with every attribute but blink
LETTERS_PAGE    equ     $36             ; capitals, likewise

                org     $2000
start           orcc    #BOTH_MASKS
                sta     CPU_FAST
                ldd     #0
                std     writes+1
                ldb     #NOISE_PAGE
page@           stb     WINDOW_SLOT
                ldx     #WINDOW
word@           bsr     noise
                cmpb    #BLANKS_PAGE
                blo     store@
                anda    #7
                adda    #'A
                cmpb    #LETTERS_PAGE
                beq     text@
                lda     #KEY_SPACE
text@           sta     ,x+
                bsr     noise
                anda    #~BLINK
store@          sta     ,x+
                cmpx    #WINDOW+PAGE_SIZE
                blo     word@
                incb
                cmpb    #LETTERS_PAGE
                bls     page@

frame@          lda     KEY_COLUMNS
                lda     GIME_IRQ
field@          lda     GIME_IRQ        ; if the writes enable one of its sources, that begins the frame instead
                bne     begin@
                lda     FIELD_SYNC
                bpl     field@
                tst     gimeSource
                bne     field@
begin@          ldu     #writes
write@          pulu    b,x
                cmpx    #0
                beq     frame@
                tstb
                beq     now@
line@           lda     KEY_ROWS
sync@           lda     LINE_SYNC
                bpl     sync@
                decb
                bne     line@
now@            lda     ,u+
                sta     ,x
                bra     write@

; Out: A, the next of a fixed series. Clobbers nothing else.
noise           pshs    b
                ldd     state
                lslb
                rola
                lslb
                rola
                addd    state
                addd    #$3619
                std     state
                puls    b,pc
state           fdb     1

                org     writes-1
gimeSource      fcb     0

                end     start
