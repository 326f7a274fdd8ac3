; Keys and lines, read and printed.

CURSOR_PHASE    equ     $10             ; the bit of the frame count that blinks the cursor

; Waits for a key, with a blinking cursor.
; Out: A its code, and the flags to match. Clobbers nothing else.
waitKey         pshs    b
                clrb                    ; CURSOR_PHASE while the cursor shows
poll@           jsr     pollKey
                bne     found@
                pshs    b
                ldb     frameCount+1
                andb    #CURSOR_PHASE
                cmpb    ,s+
                beq     rest@
                jsr     flipCursor
rest@           lda     FIELD_SYNC
                bita    #PIA_INTERRUPT
                beq     poll@           ; without the tick, nothing would wake it
                sync
                bra     poll@
found@          tstb
                beq     done@
                jsr     flipCursor
done@           tsta
                puls    b,pc

; Reads a line into lineBuffer, and ends it with a zero.
; Out: X the address before it, B its length plus one, and the carry set if BREAK ended it. Clobbers A.
readLine        ldx     #lineBuffer
                ldb     #1
key@            bsr     waitKey
                cmpa    #KEY_ENTER
                beq     end@            ; with the carry clear
                cmpa    #KEY_BREAK
                beq     break@
                cmpa    #KEY_LEFT
                beq     erase@
                cmpa    #KEY_ERASE_LINE
                beq     eraseAll@
                cmpa    #KEY_CLEAR
                beq     clear@
                cmpa    #KEY_SPACE
                blt     key@
                cmpb    #LINE_LENGTH
                bhi     key@
                sta     ,x+
                incb
                jsr     putChar
                bra     key@
erase@          bsr     eraseLast
                bra     key@
eraseAll@       bsr     eraseLast
                bne     eraseAll@
                bra     key@
clear@          jsr     clearScreen
                bra     readLine
break@          orcc    #CARRY
end@            lda     #0              ; CLR would clear the carry
                sta     ,x
                ldx     #lineBuffer-1

; Starts a new line.
; Clobbers A, and keeps the carry.
newLine         lda     #KEY_ENTER
                jmp     putChar

; Takes back the last character of a line, if it has one.
; In and out: X its end, B its length plus one. Out: Z set if there was none. Clobbers A.
eraseLast       cmpb    #1
                beq     done@
                leax    -1,x
                decb
                lda     #KEY_LEFT
                jmp     putChar
done@           rts

; Prints the text at X, up to its zero.
; Out: X after the zero. Clobbers A.
printText       lda     ,x+
                beq     done@
                jsr     putChar
                bra     printText
done@           rts
