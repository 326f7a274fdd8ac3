; Octal numbers, and hours, minutes and seconds.

; A = 8 A. Clobbers B.
eightfold:
        rept 3
        b=a w
        a=a+b w
        endr
        return

; OCT. A whole number below 8^10, in octal digits.
fnOctal:
        call numberX
        call wholeNumber
        ldi 9
        m=c                     ; the head of a result with ten digits
        loadDigits $00001073741824      ; 8^10
        goto dataError if not ?a<c w
        n=c
        c=0 w
        loop
            call eightfold
            c<>n
            loop
                break if a=a-c w
                c<>n
                c=c+1 pt
                c<>n
            endloop
            a=a+c w
            c<>n
            pt=pt-1
        until ?pt= 3
        a=c w
        c=m
        call normalizeAndPack
        goto replaceX

; DEC. The value of up to ten octal digits.
fnDecimal:
        call numberX
        call wholeNumber
        ldi $013
        m=c
        c=0 w
        pt= 10
        lc 1
        goto dataError if not ?a<c w
        a<>c w
        rcr 10                  ; its digits are taken from C[S], with PT counting them
        a=0 w
        loop
            call eightfold
            b=0 w
            b<>c s
            rcr 13
            b<>c w
            goto dataError if c=c+1 s   ; a 9
            goto dataError if c=c+1 s   ; an 8
            c=c-1 s
            c=c-1 s
            rcr 13
            a=a+c w
            b<>c w
            pt=pt-1
        until ?pt= 13
        c=m
        call normalizeAndPack
        goto replaceX

; A = 6 B.
sixfold:
        a=0 w
        rept 6
        a=a+b w
        endr
        return

; The last digit of H.MS arithmetic is part of the calculator's behaviour, and is not always the nearest one. The two
; conversions below round and cut off where that gives the results observed on it.

; C = the hours in C as H.MMSS. Clobbers A, B, M, N, PT. 3 levels.
hmsOf:  setdec
        n=c
        a=0 w
        a=c m
        call .shrinkFraction
        c=n
        c=c+1 x
        c=c+1 x
        call .shrinkFraction
        c=n
        asl w
        goto normalizeAndPack

; Multiplies what A has after the point, by the exponent C[X], by 0.6, and rounds to the ten digits that A began with.
.shrinkFraction:
        call splitFraction
        a<>c w
        call sixfold
        asr w
        c=a+c w
        a=c w
        if c=c+c xs
            a=a+1 m
        endif
        a=0 x
        return

; C = the H.MMSS in C as hours. Clobbers A, B, M, N, PT. 3 levels.
hoursOf:
        setdec
        n=c
        a=0 w
        a=c m
        call splitFraction
        a<>c w
        m=c                     ; the hours
        a<>b w
        c=n
        c=c+1 x
        c=c+1 x
        call splitFraction
        a<>c w                  ; the minutes
        call .addFiveThirds     ; of the seconds
        b<>c w
        c=m
        call .addFiveThirds     ; of both
        a=c w
        c=n
        c=c+1 x
        goto normalizeAndPack

; C = C + B + 0.6 B + 0.06 B + ..., each term cut off after two digits more than a number has. Clobbers A, B.
.addFiveThirds:
        a=c w
        a=a+b w
        a<>c w
        a=b w
        bsr w
        pt= 0
        b=0 pt
        rept 4
        a=a-b w
        endr
        loop
            c=a+c w
            asr w
            a=0 pt
        while ?a#0 w
        return

; HMS.
fnHms:  call numberX
        call hmsOf
        goto replaceX

; HR.
fnHours:
        call numberX
        call hoursOf
        goto replaceX

; HMS-.
fnHmsSubtract:
        call numbersXY
        setdec
        negate
        goto addHms

; HMS+.
fnHmsAdd:
        call numbersXY
; Ends the function with Y + C, in H.MMSS.
addHms: call hoursOf
        write REG_Q
        read REG_Y
        call hoursOf
        a=c w
        read REG_Q
        call add
        call hmsOf
        goto replaceXY
