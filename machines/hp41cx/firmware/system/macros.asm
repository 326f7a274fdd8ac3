; Short sequences that cost no level of the return stack.

; Selects the status registers. Clobbers C[X].
chip0 macro
        c=0 x
        ramsel
        endm

; Selects a peripheral. Clobbers C[X].
selectPeripheral macro number
        ldi NO_RAM
        ramsel
        ldi \number
        persel
        endm

; Leaves the peripheral, and selects the status registers. Clobbers C[X].
leavePeripheral macro
        c=0 x
        persel
        ramsel
        endm

; C = T.
readT macro
        chip0
        rddata
        endm

; Rotates C right by any number of digits; left if it is negative.
rotate macro count
        .if ((\count) + 28) % 14 != 0
        rcr ((\count) + 28) % 14
        .endif
        endm

; C[6:3] = an address, for FETCH or GOTOC. Leaves PT at 2.
loadAddress macro address
        pt= 6
        lc \address, 4
        endm

; Jumps to word C[3] of a table that is aligned to 16. Clobbers C[6:4]; leaves PT at 3.
dispatch macro table
        pt= 6
        lc (\table) >> 4, 3
        gotoc
        targets \table, (\table) + 15
        endm

; A condition: the user's flag is set. Needs hexadecimal mode and chip 0. Clobbers C.
testFlag macro flag
        read REG_FLAGS
        rotate -((\flag) / 4)
        rept (\flag) % 4 + 1
        c=c+c s
        endr
        endm

; Sets or clears a user's flag. Needs chip 0. Clobbers C.
changeFlag macro operation, flag
        read REG_FLAGS
        rotate 12 - (\flag) / 8 * 2
        c<>st
        \operation 7 - (\flag) % 8
        c<>st
        rotate (\flag) / 8 * 2 - 12
        write REG_FLAGS
        endm

setFlag macro flag
        changeFlag sf, \flag
        endm

clearFlag macro flag
        changeFlag cf, \flag
        endm

; Ends the function with an error message, from any depth.
fail macro message
        call raiseError
        text \message
        endm

; Adds a constant text to the display. Clobbers C, G, PT.
print macro message
        call putInline
        text \message
        endm

; Adds one character to the display. Clobbers C, G, PT.
printChar macro character
        ldi \character
        call putChar
        endm
