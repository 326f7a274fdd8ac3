; ASN, PASN and CLKEYS.

; ASN has its name in N, and this is the key. A[X] is its word from PLAIN_KEYS.
keyToAssign:
        if not differs KEY_SHIFT
            changeFlag toggle, FLAG_SHIFT
            goto ask
        endif
        if not isBelow KEY_ON
            goto ask if isBelow KEY_BACK
        endif
        call putPromptHead
        call putBlank
        c=n
        call putBytes
        call putBlank
        call chooseLatestKey
        keyWord KEY_CODES
        call putKeyCode
        call endText
        call endEntry
        call updateAnnunciators
        call holdKey

; Assigns what N names to the key in hand; no name gives the key its own function back.
fnAssign:
        c=n
        if not ?c#0 w
            call unassign
            goto done
        endif
        call findLabel
        goto .function if not ?a#0 x
        call unassign
        call findLabel
        rept 3
        call skipByte
        endr
        call nextByte
        if ?c#0 x                       ; a label has one key at most
            a<>c w
            n=c
            chip0
            a<>c w
            call keyBitOf
            clearKeyBit
            c=n
            a=c w
        endif
        chip0
        read REG_KEYS
        call writeByte
        goto .mark

.function:
        cf 0
        if ?fs S_RUNNING                ; PASN reaches every function
            sf 0
        endif
        cf S_RUNNING
        call findFunction
        if ?fs 0
            sf S_RUNNING
        endif
        goto nonexistent if not ?c#0 x
        call findAssignment
        if not ?a#0 x
            c=0 x
            call findHalf
            call addAssignmentRegister if not ?a#0 x
        endif
        call unassign
        chip0
        read REG_KEYS
        byteToG
        c=m
        pt= 3
        if not ?c#0 pt
            lc ONE_BYTE_FILLER, 2
        endif
        rcr 12
        pt= 0
        c=g
        m=c
        c=0 x
        call findHalf
        a=c w
        c=m
        pt= 5
        a=c wpt
        a<>c w
        call writeHalf
.mark:  call keyBit
        c=c|a
        wrdata
        goto done

; Puts an empty register of assignments below the others and the buffers. Clobbers A, B, C, PT.
addAssignmentRegister:
        call freeRegisters
        goto tryAgain if not ?c#0 x
        loop
            break if not differs MEMORY_BOTTOM
            a=a-1 x
            call selectAddress
            a<>c x
            c=c+1 x
            ramsel
            c=c-1 x
            a<>c x
            wrdata
        endloop
        ramsel
        c=0 w
        c=c-1 s
        wrdata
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

; PASN. Assigns what ALPHA names to the key whose code is in X.
fnProgramAssign:
        call numberX
        cf S_SHIFTED
        if ?c#0 s
            sf S_SHIFTED
        endif
        a=c w
        goto .bad if differs 1
        a<>c w
        rcr 11
        a=c x
        call checkKeyCode
        goto .bad if not ?c#0 x
        a<>c x
        call chooseKey
        call alphaName
        goto fnAssign
.bad:   fail "KEYCODE ERR"

; CLKEYS.
fnClearKeys:
        pt= 4
        read REG_KEYS
        a=0 w
        a<>c wpt
        a<>c w
        write REG_KEYS
        read REG_LINE
        a=0 w
        a<>c wpt
        a<>c w
        write REG_LINE

        fromMemoryBottom
        loop
            breakUnlessAssignments
            c=0 w
            c=c-1 s
            wrdata
            a=a+1 x
        endloop
        call packAssignments

        call finalEnd
        loop
            call previousGlobal
            goto done if not ?a#0 x
            b=a wpt
            call skipByte
            call nextByte
            if isLabelType
                c=0 x
                call putByte
            endif
            pt= 3
            a=b wpt
        endloop
