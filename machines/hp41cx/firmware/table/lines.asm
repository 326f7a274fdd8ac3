; The interpreter's routines for the lines that are no function with a plain operand.

; Gives a routine to `count` first bytes, from `first` on.
lines macro first, count, routine
lineByte set \first
        rept \count
        org STANDARD_TABLE + lineByte * RECORD_WORDS + RECORD_LINE
        ljnc \routine
lineByte set lineByte + 1
        endr
        endm

        lines $00,  1, runLine
        lines $01, 15, runLabel
        lines $10, 13, runNumber
        lines $1D,  1, runNamedGoto
        lines $1E,  1, runNamedXeq
        lines $1F,  1, runNamedGoto
        lines $20, 16, runShortRecall
        lines $30, 16, runShortStore
        lines $A0,  8, runXrom
        lines $AE,  1, runIndirect
        lines $AF,  2, runSpare
        lines $B1, 15, runShortGoto
        lines $C0, 14, runGlobal
        lines $D0, 16, runLongGoto
        lines $E0, 16, runLongXeq
        lines $F0, 16, runText
