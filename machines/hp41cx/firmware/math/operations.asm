; The operations on wide numbers. Each leaves its result in (A, C), and clobbers B, M and PT.

; Puts the operand of the larger magnitude first. PT = 1 if that took an exchange, and otherwise 0.
orderWide:
        pt= 0
        return if not ?b#0 w
        goto .exchange if not ?a#0 w
        bringHeadsTogether
        if ?a#c x
            rept 5              ; with 500 added, exponents compare as unsigned numbers
            a=a+1 xs
            c=c+1 xs
            endr
            if ?a<c x
                pt= 1
            endif
            rept 5
            a=a-1 xs
            c=c-1 xs
            endr
            c<>m
            a<>c w
            return if ?pt= 0
        else
            c<>m
            a<>c w
            return if not ?a<b w
        endif
.exchange:
        pt= 1
        exchangeWide
        return

; The second operand = 1.
loadOne:
        m=c
        c=0 w
        c=c+1 s
        b<>c w
        c=0 w
        c<>m
        return

; (A, C) + 1. 2 levels.
addOne: call loadOne
        ; falls through

; The sum. 2 levels.
wideAdd:
        call orderWide
        return if not ?b#0 w
        bringHeadsTogether
        c=a-c x
        c=a-c s
        a<>c w
        c<>m
        a<>c w
        a<>b w                  ; B = the larger, with its head in M; A = the smaller, to be shifted by C[X]
        if ?c#0 s
            a=a-1 w             ; digits that are shifted out must still borrow
            call shiftRight
            a=a+1 w
            a<>b w
            a=a-b w
            c=m
            goto normalize
        endif
        call shiftRight
        c=m
        return if not a=a+b w
        asr w
        a=a+1 s
        c=c+1 x
        return

; M = the head of the product, C = the first mantissa with its units in digit 12, A = 0, and PT at C's lowest digit
; that is not zero.
beginProduct macro
        bringHeadsTogether
        c=a+c x
        multiplySigns
        c<>m
        csr w
        a=0 w
        goto normalize if not ?c#0 w
        pt= 13
        loop
            pt=pt+1
        until ?c#0 pt
        endm

; (A, C) squared.
wideSquare:
        b=a w
        m=c
        ; falls through

; The product of 13 digits of the first operand and all 14 of the second.
wideMultiply:
        beginProduct
        goto .count
.nextDigit:
        pt=pt+1
        asr w
        a<>c s                  ; C[S] is the sum's fifteenth digit
        goto .count
.add:   if a=a+b w
            c=c+1 s
        endif
.count: goto .add if not c=c-1 pt
        goto .nextDigit if not ?pt= 12
        if not ?c#0 s
            c=m
            goto normalize
        endif
        asr w
        a<>c s
        c=m
        c=c+1 x
        return

; The product of 13 digits of each operand, which is quicker.
shortMultiply:
        bsr w
        beginProduct
        goto .count
.nextDigit:
        pt=pt+1
        asr w
        goto .count
.add:   a=a+b w
.count: goto .add if not c=c-1 pt
        goto .nextDigit if not ?pt= 12
        c=m
        c=c+1 x
        goto normalize

; The quotient, by 13 digits of the second operand. DATA ERROR if that is zero. Clobbers pointer Q.
wideDivide:
        selq
        pt= 13
        ; falls through

; The same, stopping before digit Q, which must be selected.
divideDownTo:
        selp
        goto dataError if not ?b#0 w
        return if not ?a#0 w
        bringHeadsTogether
        c=a-c x
        multiplySigns
        c<>m
        a=c w
        c=m
        pt= 0
        b=0 pt
        if ?a<b w
            c=c-1 x
        else
            asr w
        endif
        m=c
        bsr w
        c=0 w
        pt= 13
        goto .subtract
.count: c=c+1 pt
.subtract:
        goto .count if not a=a-b w
        a=a+b w
        if ?a#0 w
            asl w
            pt=pt-1
            goto .subtract if not ?p=q
        endif
        a=c w
        c=m
        return

; The square root of (A, C), to 13 digits. DATA ERROR if it is negative. Clobbers pointer Q.
; Raising a root r by one unit u adds 2u(r + u/2) to its square, so r + u/2 is taken from half the remainder.
wideSquareRoot:
        selq
        pt= 0
        ; falls through

; The same, of which digits 13 to Q + 1 are right. Q must be selected.
rootDownTo:
        selp
        return if not ?a#0 w
        goto dataError if ?c#0 s
        asr w
        b=a w
        rept 4
        a=a+b w
        endr
        b=a w

        c=0 m                   ; halves the exponent, with 400 added to keep it positive
        rept 4
        c=c+1 xs
        endr
        a=c w
        c=c+c w
        c=c+c w
        c=a+c w
        pt= 0
        if not ?c#0 pt
            bsr w
        endif
        csr w
        c=c-1 xs
        c=c-1 xs
        c=c+1 x
        m=c

        a<>b w
        c=0 w
        pt= 12
        goto .half
.count: c=c+1 pt
.subtract:
        goto .count if not a=a-c w
        a=a+c w
        asl w
        goto .done if ?p=q
        pt=pt-1
        c=0 pt
        goto .subtract if ?pt= 0
.half:  pt=pt-1
        lc 5
        pt=pt+1
        pt=pt+1
        goto .subtract
.done:  a=c w
        c=m
        goto normalize

; The exact remainder of the first operand's magnitude by the second's, which is not zero, with the first's sign.
; Both have 13 digits at most. 2 levels.
wideRemainder:
        call orderWide
        if ?pt= 1
            exchangeWide
            return
        endif
        bringHeadsTogether
        a<>c s
        a=a-c x
        c<>m
        a<>c w                  ; M = the first's sign and the second's exponent; C[X] = how far the first is above
        asr w
        bsr w
        loop
            loop
            until a=a-b w
            a=a+b w
            asl w
        until c=c-1 x
        c=m
        goto normalize
