; Where key assignments are kept.
;
; A key is known by a byte: 16 times its column from 0, plus its row from 1, plus 8 if shifted. REG_KEYS[X] holds the
; one in hand. A bit in REG_KEYS or REG_LINE says that a key is assigned. A global label has its key in its fourth byte.
; Functions are in registers from MEMORY_BOTTOM up: F0, and twice the two bytes of a code and a key.

S_SHIFTED       equ 3
S_UPPER_HALF    equ 2
ONE_BYTE_FILLER equ $04                 ; stands before the byte of a function that has only one
SHIFTED_KEY     equ 8           ; in a key's byte
KEYS_IN_MAP     equ 36

; REG_KEYS[X] = the byte of the key whose row and column are C[1:0], shifted if S_SHIFTED. Selects chip 0.
; Clobbers A[X], C, PT.
chooseKey:
        c=0 xs
        a=c x
        if not isBelow AT_ENTER + 1     ; ENTER is two columns wide
            if isBelow AT_BACK + 1
                a=a+1 x
            endif
        endif
        a=a-1 x
        c=0 w
        a<>c x
        rcr 1
        a=c x
        rcr 12
        c=0 xs
        a=a+c x
        if ?fs S_SHIFTED
            ldi SHIFTED_KEY
            a=a+c x
        endif
        chip0
        read REG_KEYS
        a<>c x
        write REG_KEYS
        return

; The same for the latest key, shifted if flag 47 says so. Needs chip 0.
chooseLatestKey:
        cf S_SHIFTED
        if testFlag FLAG_SHIFT
            sf S_SHIFTED
        endif
        keyWord KEY_CODES
        goto chooseKey

; Selects the bit map of the key in hand: C = its contents, A = the key's bit. Clobbers B[X], PT.
keyBit: chip0
        read REG_KEYS
; The same for the key byte C[1:0], with chip 0 selected.
keyBitOf:
        c=0 xs
        c=c-1 x
        b<>c x
        a=b x
        ldi SHIFTED_KEY - 1
        c=c&a
        a=c x
        ldi KEYS_IN_MAP - 1
        a<>c x
        a=a-c x
        c=b x
        rcr 1
        pt= 0
        loop
            break if c=c-1 pt
            rept 8
            a=a-1 x
            endr
        endloop
        a<>c x
        call bitMask
        a=c w
        c=b x
        pt= 0
        if c=c+c pt
            read REG_LINE
            return
        endif
        read REG_KEYS
        return

; Clears the bit A in the bit map C, which is selected.
clearKeyBit macro
        a<>c w
        c=-c-1 w
        nop                             ; AND must not follow a carry
        c=c&a
        wrdata
        endm

; In a loop: leaves it unless the register A[X] lies below B[X] and holds assignments. That is then selected, and
; C = its contents with 0 for their first digit.
breakUnlessAssignments macro
        break if not ?a<b x
        call selectAddress
        break if not c=c+1 s
        endm

; Does findHalf for the key in hand.
findAssignment:
        chip0
        read REG_KEYS
; Finds the half register that holds the key byte C[1:0], and selects it. C = the register, turned so that the key is
; in digits 1-0 and the code in 5-2; S_UPPER_HALF if it was turned. A[X] is its address, or 0 if there is none.
; Clobbers A, B[X], G, PT.
findHalf:
        byteToG
        chip0
        fromMemoryBottom
        loop
            breakUnlessAssignments
            c=c-1 s
            cf S_UPPER_HALF
            loop
                a<>c w
                rcr 11
                pt= 0
                c=g
                pt= 1
                if not ?a#c wpt
                    rcr 3
                    a<>c w
                    return
                endif
                rcr 3
                a<>c w
                break if ?fs S_UPPER_HALF
                sf S_UPPER_HALF
                rcr 6
            endloop
            a=a+1 x
        endloop
        a=0 x
        return

; Writes back a register as findHalf gave it. Clobbers C.
writeHalf:
        if ?fs S_UPPER_HALF
            rcr 8
        endif
        wrdata
        return

; Finds the global label on the key in hand. Pointer B = its first byte, and pointer A its key byte; A[X] is 0 if
; there is none. Clobbers C, G, PT.
findKeyLabel:
        call finalEnd
        loop
            call previousGlobal
            return if not ?a#0 x
            b=a wpt
            call skipByte
            call nextByte
            if isLabelType
                call nextByte
                byteToG
                chip0
                read REG_KEYS
                a<>c x
                rcr 11
                pt= 0
                c=g
                pt= 1
                if not ?a#c wpt
                    rcr 3
                    a=c x
                    return
                endif
            endif
            pt= 3
            a=b wpt
        endloop

; Takes any assignment off the key in hand. Clobbers A, B, C, G, PT, S_UPPER_HALF.
unassign:
        call keyBit
        clearKeyBit
        call findAssignment
        if ?a#0 x
            pt= 1
            c=0 wpt
            call writeHalf
        endif
        loop
            call findKeyLabel
            return if not ?a#0 x
            c=0 x
            call writeByte
        endloop

; Frees the registers whose two assignments have both been taken off; the buffers move down. Selects chip 0.
; Clobbers A, B, C, M, N, PT.
packAssignments:
        call freeRegisters
        b=a x                           ; the first free register
        ldi MEMORY_BOTTOM
        m=c                             ; the next to fill
        a=c x
        loop
            breakUnlessAssignments
            pt= 1
            if not ?c#0 wpt
                rcr 6
                if not ?c#0 wpt
                    c=0 w
                    wrdata
                    goto .next
                endif
            endif
            call .keep
.next:      a=a+1 x
        endloop
        loop
            break if not ?a<b x
            call .keep
            a=a+1 x
        endloop
        chip0
        return

; Moves register A[X] to the next place.
.keep:  call selectAddress
        n=c
        c=0 w
        wrdata
        c=m
        ramsel
        c=c+1 x
        m=c
        c=n
        wrdata
        return
