; What the display shows for each ALPHA byte.

CELL_ALL_LIT    equ $03A

; The cells of a run of ASCII characters, which are their low six bits.
asciiCells macro first, last
        rept (\last) - (\first) + 1
        dw (* - cellTable) & $3F
        endr
        endm

; The cells of bytes that have no shape, and so light every segment.
allLit macro count
        rept \count
        dw CELL_ALL_LIT
        endr
        endm

; The cell for each ALPHA byte. Punctuation has bit 9 set, and stands on a blank cell.
        align 256
cellTable:
        dw $106, $10B                   ; the overbar, and the whole figure
        allLit 2
        dw $109, $10A, $108             ; parts of the figure
        allLit 5
        dw $10C, $10F                   ; µ and ∡
        allLit 15
        dw $10D                         ; ≠
        allLit 2
        asciiCells ' ', '+'
        dw $2C0 | CELL_BLANK, '-', $240 | CELL_BLANK
        asciiCells '/', '9'
        dw $280 | CELL_BLANK
        asciiCells ';', '_'
        dw $107, $101, $102, $103, $104, $105 ; ⊤ and a-e
        allLit 24
        dw $10E, $100                   ; Σ and ⊢
        allLit 128
