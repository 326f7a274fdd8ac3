; A number as it is keyed into a program.

; Spells the entry anew in the current line.
rewriteNumberLine:
        call loadPointer
        call nextLine
        c=b w
        n=c
        call clearBytes
        c=n
        a=c w
        call backByte
        if ?fs S_NEGATIVE
            insertConstant BYTE_MINUS
        endif
        chip0
        read REG_Q
        m=c
        pt= 13
        lc MANTISSA_DIGITS + 1
        n=c                             ; N[S] = 1 + the places that are left
        loop
            c=n
            a=c s
            c=m
            if not ?a#c s
                insertConstant BYTE_POINT
            endif
            c=n
            c=c-1 s
            n=c
            break if not ?c#0 s
            call insertEntryDigit
        endloop
        if ?fs S_EXPONENT
            insertConstant BYTE_EEX
            if ?fs S_EXP_NEGATIVE
                insertConstant BYTE_MINUS
            endif
            c=m
            rcr 3
            m=c
            call insertEntryDigit
            call insertEntryDigit
        endif

        insertConstant 0                ; it must not join a number after it
        sf S_TYPING
        call beginLineText
        call loadEntry
        goto endOfEntry if ?fs S_EXPONENT
        call entryDigits
        pt= 13
        lc MANTISSA_CELLS + 1
        goto endOfEntry if not ?a<c s
        printChar '_'                   ; EEX may still follow
        goto showingEntry

; Inserts the digit M[12] after pointer A, unless it is missing, and shifts it out. Clobbers as insertByte.
insertEntryDigit:
        c=m
        a<>c m
        asl m
        a<>c m
        c<>m
        rcr 12
        pt= 0
        return if c=c+1 pt
        c=c-1 pt
        pt= 1
        lc BYTE_DIGIT >> 4
        goto insertByte
