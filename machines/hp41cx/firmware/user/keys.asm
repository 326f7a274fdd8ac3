; Keys as assignments know them.
;
; A key is a byte: 16 times its column from 0, plus its row from 1, plus 8 if shifted. REG_KEYS[X] holds the one in
; hand. A bit in REG_KEYS or REG_LINE says that a key is assigned, to a function or to a label.

S_SHIFTED       equ 3
SHIFTED_KEY     equ 8           ; in a key's byte
KEYS_IN_MAP     equ 36

; C[X] is not 0 if the row and column A[1:0] are those of a key that can be assigned. Clobbers C, PT.
checkKeyCode:
        a=0 xs
        goto .no if not differs AT_SHIFT
        goto .no if isBelow AT_A
        goto .no if not isBelow AT_RUN + 1
        pt= 0
        goto .no if not ?a#0 pt
        if isBelow AT_ENTER - 1         ; the rows above have five keys, and the others four
            ldi 6
        else
            ldi 5
        endif
        return if ?a<c pt
.no:    c=0 x
        return

; Adds the row and column C[1:0], with a minus if S_SHIFTED. Clobbers A, C, G, PT.
putKeyCode:
        rcr 3
        a=c m
        if ?fs S_SHIFTED
            printChar '-'
        endif
        takeDigit
        call putChar
        takeDigit
        goto putChar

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
; The key in hand = the byte A[X]. Selects chip 0. Clobbers A[X], C.
chooseKeyByte:
        chip0
        read REG_KEYS
        a<>c x
        write REG_KEYS
        return

; Does chooseKey for the latest key, shifted if flag 47 says so. Needs chip 0.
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

; A condition: the key byte A[1:0] is not G. Turns C left by three digits, to keep C[X]. Clobbers C[1:0], PT.
keyDiffers macro
        rcr 11
        pt= 0
        c=g
        pt= 1
        ?a#c wpt
        endm

; Clears the bit A in the bit map C, which is selected.
clearKeyBit macro
        a<>c w
        c=-c-1 w
        nop                             ; AND must not follow a carry
        c=c&a
        wrdata
        endm

; Marks the key in hand as assigned. Clobbers A, B[X], C, PT. 3 levels.
markKey:
        call keyBit
        c=c|a
        wrdata
        return
