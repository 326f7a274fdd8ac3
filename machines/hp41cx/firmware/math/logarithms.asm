; Logarithms, exponentials and powers.

; Status bits of these and of the trigonometric functions
S_IN_RAD        equ 0
S_IN_GRAD       equ 1
S_WAS_NEGATIVE  equ 4           ; the argument was
S_HALF_TURN     equ 5           ; 180 degrees were taken from the angle
S_MIRRORED      equ 6           ; the angle was taken from 180 degrees
S_COMPLEMENT    equ 7           ; the angle was taken from 90 degrees
S_ODD_POWER     equ 8           ; of a negative number

; Moves the sign in C to a status bit.
takeSign macro bit
        cf \bit
        if ?c#0 s
            sf \bit
            c=0 s
        endif
        endm

; The second operand = ln 10. Clobbers PT.
loadLn10:
        loadConstant $23025850929940, 0
        return

; (A, C) = z / (1 + z), for z in (A, C). Clobbers B, M, N, both pointers, REG_Q. 3 levels.
overOnePlus:
        call holdWide
        call addOne
        call recallWide
        goto wideDivide

; (A, C) = its natural logarithm. DATA ERROR unless it is positive. Clobbers B, M, N, both pointers, REG_Q. 4 levels.
wideLn: goto dataError if not ?a#0 w
        goto dataError if ?c#0 s
        if not ?c#0 x
            a=a-1 s
            if not ?a#0 s       ; from 1 to 2, where a multiple of ln 10 would cancel most digits
                call normalize
                goto logOnePlus
            endif
            a=a+1 s
        endif
        c=c+1 x                 ; it is (1 - u) 10^e
        n=c
        asr w
        c=0 w
        c=c+1 s
        a<>c w
        a=a-c w
        c=0 w
        call normalize
        call negativeLog
        negate
        c<>n
        if not ?c#0 x
            c=n
            return
        endif
        b=a w
        b<>c w
        write REG_Q             ; held, as by holdWide, with e in B[X]
        c=0 w
        c=b x
        a=0 s
        if negativeExponent
            a=a-1 s
            c=b x
            c=-c x
        else
            c=b x
        endif
        rcr 3
        a<>c w
        ldi 2
        call normalize
        call loadLn10
        call wideMultiply
        call recallWide
        goto wideAdd

; (A, C) = ln(1 + z), for z in (A, C) from 0 to 1. Clobbers as wideLn. 4 levels.
logOnePlus:
        call overOnePlus
        goto negativeLog

; (A, C) = e to its power. Clobbers B, M, N, both pointers and S_WAS_NEGATIVE. 3 levels.
wideExp:
        m=c
        c=0 w
        n=c
        c=m
        ; falls through

; The same, times 10 to the power N[X].
scaledExp:
        takeSign S_WAS_NEGATIVE
        call loadLn10
        bsr w
        c=c-1 x
        m=c
        c=c-1 x
        if negativeExponent     ; below 100: A is brought to two digits before the point
            c=m
            call toFixed
            c=0 w
        else
            if ?c#0 x           ; 1000 or more, for which 400 is as far out of range
                a=0 w
                rept 4
                a=a+1 s
                endr
            endif
            c=0 w
            call .countDecades
            asl w
            rcr 13
        endif
        call .countDecades
        if ?fs S_WAS_NEGATIVE
            a<>b w
            a=a-b w
            c=-c-1 x
        endif
        asl w
        call .addDecades
        n=c
        selq
        pt= 0
        call expFromStage
        call addOne
        ; falls through

; C[X] = C[X] + N[X]. Clobbers B.
.addDecades:
        b=a w
        a=c w
        c=n
        a=a+c x
        a<>c w
        a<>b w
        return

; Takes B from A as often as it goes, counting in C[X].
.count: c=c+1 x
.countDecades:
        goto .count if not a=a-b w
        a=a+b w
        return

; LN.
fnLn:   call wideX
        call wideLn
        goto replaceXWide

; LOG.
fnLog:  call wideX
        call wideLn
        loadConstant $43429448190325, $999      ; 1 / ln 10
        call wideMultiply
        goto replaceXWide

; LN1+X
fnLnOnePlus:
        call wideX
        m=c
        c=c+1 x
        if not negativeExponent ; from 0.1 on, 1 + X loses nothing that matters
            c=m
            call addOne
            call wideLn
            goto replaceXWide
        endif
        c=m
        if ?c#0 s
            c=0 s
            call negativeLog
            negate
        else
            call logOnePlus
        endif
        goto replaceXWide

; E^X.
fnExp:  call wideX
        call wideExp
        goto replaceXWide

; E^X-1
fnExpMinusOne:
        call wideX
        if not ?c#0 xs
            call wideExp
            negate
            call addOne
        elseif ?c#0 s
            c=0 s
            call expMinusOne
            call overOnePlus
        else
            call expMinusOne
            goto replaceXWide
        endif
        negate
        goto replaceXWide

; 10^X. From 1 to 100, the whole part of X goes straight into the exponent.
fnPowerOfTen:
        call wideX
        m=c
        c=0 w
        n=c
        c=m
        if ?c#0 x
            c=c-1 x
        endif
        if not ?c#0 x
            c=m
            a<>c w
            loop
                rcr 13
            until a=a-1 x       ; leaves the exponent of the fraction, -1
            b=0 w
            b<>c x
            a<>c w
            b<>c w
            if ?b#0 s
                c=-c x
            endif
            n=c
            c=b w
            call normalize
            m=c
        endif
        c=m
        call loadLn10
        call wideMultiply
        call scaledExp
        goto replaceXWide

; Y^X
fnPower:
        call numbersXY
        cf S_ODD_POWER
        if not ?a#0 m
            goto dataError if ?c#0 s
            goto dataError if not ?c#0 m
            c=0 w
            goto replaceXY
        endif
        if ?a#0 s
            call splitNumber
            goto dataError if ?b#0 w
            pt=pt+1
            c=a pt
            c=c+c pt
            c=c+c pt
            c=a+c pt            ; five times the units
            if ?c#0 pt
                sf S_ODD_POWER
            endif
        endif
        read REG_Y
        c=0 s
        call unpack
        call wideLn
        call unpackX
        call wideMultiply
        call wideExp
        negateIf S_ODD_POWER
        goto replaceXYWide
