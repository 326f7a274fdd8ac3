; Keys that are assigned to global labels. A label holds its key in its fourth byte.

; A condition: the global at pointer A is a label, whose key is the byte after pointer A from then on.
; Pointer B = where pointer A was. Needs PT at 3. Clobbers C, PT.
reachesKeyByte macro
        b=a wpt
        call skipByte
        call nextByte
        isLabelType
        endm

; Finds the global label on the key in hand. Pointer B = its first byte, and pointer A its key byte; A[X] is 0 if
; there is none. Clobbers C, G, PT.
findKeyLabel:
        call finalEnd
        loop
            call previousGlobal
            return if not ?a#0 x
            if reachesKeyByte
                call nextByte
                byteToG
                chip0
                read REG_KEYS
                a<>c x
                if not keyDiffers
                    rcr 3
                    a=c x
                    return
                endif
            endif
            pt= 3
            a=b wpt
        endloop

; Gives the label whose key byte is at pointer N the key in hand, and takes that key from anything else.
; Clobbers A, B, C, G, PT, S_UPPER_HALF. A macro, because it uses every level of the return stack.
assignLabel macro
        call unassign
        c=n
        a=c w
        chip0
        read REG_KEYS
        call writeByte
        call markKey
        endm

; Ends a function that has loaded the last program. In USER mode its labels get the keys that they were saved with,
; and otherwise they forget them.
adoptLabelKeys:
        call finalEnd
        loop
            call previousGlobal
            goto done if not ?a#0 x
            goto done if not reachesKeyByte
            c=b w
            m=c
            call nextByte
            if ?c#0 x
                call takeKeyByte
                if testFlag FLAG_USER
                    assignLabel
                else
                    c=n
                    a=c w
                    c=0 x
                    call writeByte
                endif
            endif
            c=m
            a=c w
        endloop

; Takes the key byte C[1:0] in hand, and moves pointer A to N. Selects chip 0. Clobbers A, C.
takeKeyByte:
        a<>c w
        n=c
        goto chooseKeyByte
