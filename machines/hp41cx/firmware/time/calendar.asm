; The Gregorian calendar.
;
; A day is an integer, counted from the end of February of the year 0, so that a leap day ends its year. Date digits are
; the integer MMDDYYYY. These routines need decimal mode unless they say otherwise.

; In decimal digits
FIRST_DAY       equ $578042     ; 15 October 1582
LAST_DAY        equ $1578041    ; 10 September 4320
DAY_OF_1900     equ $693902     ; where the clock starts

S_BEFORE_MARCH  equ 8
S_BAD_DATE      equ 9

; A = the day of the date digits in N. Clobbers B, C, M, G, PT, S_BEFORE_MARCH. 2 levels.
dayOfDigits:
        c=n
        rcr 6
        a=0 w
        a=c x
        cf S_BEFORE_MARCH
        ldi 3
        if a=a-c x
            ldi $012
            a=a+c x
            sf S_BEFORE_MARCH
        endif
        multiplyBy $153         ; five months have 153 days
        a=a+1 w
        a=a+1 w
        divideBy 5
        a=c w
        c=n
        rcr 4
        c=0 xs
        a=a+c x
        a<>c w
        m=c

        c=n
        a=0 w
        pt= 3
        a=c wpt
        if ?fs S_BEFORE_MARCH
            a=a-1 wpt
        endif
        c=0 w
        pt= 1
        a<>c wpt
        a<>c w
        pt= 2
        g=c                     ; the century
        multiplyBy $1461        ; four years
        divideBy 4
        call addToM
        c=0 w
        pt= 0
        c=g
        a=c w
        multiplyBy $146097      ; four centuries
        divideBy 4
        call addToM
        a=c w
        return

; A = the date digits of the day in A. Clobbers B, C, M, PT. 2 levels.
digitsOfDay:
        multiplyBy 4
        a=a-1 w
        divideBy $146097
        rcr 12
        m=c
        divideBy 4
        a=c w
        multiplyBy 4
        rept 3
        a=a+1 w
        endr
        divideBy $1461
        call addToM
        divideBy 4
        a=c w
        multiplyBy 5
        a=a+1 w
        a=a+1 w
        divideBy $153
        b=a w
        a=c w
        ldi $010
        if a=a-c x              ; months after March, less ten: below zero up to December
            ldi $012
            a=a+c x
        else
            c=m
            c=c+1 w
            m=c
        endif
        a=a+1 x
        a<>c w
        rcr 8
        a<>b w
        call addToM
        divideBy 5
        c=c+1 x
        rcr 10
        call addToM
        a=c w
        return

; Exchanges the day and the month of the digits in A if flag 31 is set. Either mode; needs chip 0.
; Enters decimal mode. Clobbers B, C, PT.
applyDateOrder:
        sethex
        if testFlag FLAG_DMY
            c=0 w
            pt= 3
            a<>c wpt
            a<>c w
            rcr 4
            pt= 1
            b=0 w
            b<>c wpt
            rcr 12
            a=a+c w
            c=b w
            rcr 8
            a=a+c w
        endif
        setdec
        return

; A = the day of the date in C, which is a number as users give it, and N = its date digits. Sets S_BAD_DATE if there
; is no such day. Either mode; needs chip 0. Enters decimal mode. Clobbers B, C, M, G, PT, REG_Q. 3 levels.
dayOfDate:
        sf S_BAD_DATE
        setdec
        return if ?c#0 s
        return if ?c#0 xs
        a=c x
        ldi 2
        return if not ?a<c x
        ldi 6
        c=a+c x
        call splitNumber
        return if ?b#0 w
        call unpack
        call toInteger
        call applyDateOrder
        a<>c w
        n=c
        call dayOfDigits
        call checkDay
        return if ?fs S_BAD_DATE
        a<>c w
        write REG_Q
        a=c w
        call digitsOfDay        ; the 30th of February would come back as another date
        c=n
        if ?a#c w
            sf S_BAD_DATE
        endif
        read REG_Q
        a=c w
        return

; Sets S_BAD_DATE if the day in A is outside the calendar, and otherwise clears it. Clobbers C, PT.
checkDay:
        sf S_BAD_DATE
        loadInteger FIRST_DAY
        return if ?a<c w
        loadInteger LAST_DAY
        c=c+1 w
        return if not ?a<c w
        cf S_BAD_DATE
        return

; C = the date digits in A as a number for users. Either mode; needs chip 0. Clobbers A, B, PT. 3 levels.
dateOfDigits:
        call applyDateOrder
        goto fromMillionths

; G = the day of the week of the day in A, 0 for Sunday; A is the same as an integer. Clobbers B, C, PT. 2 levels.
weekdayOf:
        rept 2
        a=a+1 w
        endr
        divideBy 7
        c=a x
        pt= 0
        g=c
        return

; DOW
fnDayOfWeek:
        call numberX
        call dayOfDate
        goto dataError if ?fs S_BAD_DATE
        call weekdayOf
        call fromInteger
        n=c
        if not ?fs S_RUNNING
            call beginShowing
            call emitWeekday
            call endMessage
        endif
        c=n
        goto replaceX

; DATE+. The date X days after Y.
fnDatePlus:
        call numbersXY
        call dayOfY
        a<>c w
        n=c
        c=0 x
        call scaledX
        loadInteger LAST_DAY
        goto outOfRange if not ?a<c w
        b=a w
        read REG_X
        a=c s
        c=n
        if ?a#0 s
            a=c w
            a=a-b w
        else
            a=c w
            a=a+b w
        endif
        call checkDay
        goto outOfRange if ?fs S_BAD_DATE
        call digitsOfDay
        call dateOfDigits
        goto replaceXY

; DDAYS. The days from Y to X.
fnDaysBetween:
        call numbersXY
        call dayOfDate
        if ?fs S_BAD_DATE
            fail "DATA ERROR X"
        endif
        call dayOfY
        call fromInteger
        negate
        write REG_L             ; nothing can fail any more, and L is about to change
        read REG_X
        call dayOfDate
        call fromInteger
        a=c w
        read REG_L
        call add
        goto replaceXY

; A = the day of the date in Y. Clobbers as dayOfDate. 4 levels.
dayOfY: read REG_Y
        call dayOfDate
        return if not ?fs S_BAD_DATE
; Y is no date.
badDateY:
        fail "DATA ERROR Y"

; DMY.
fnDayMonthYear:
        setFlag FLAG_DMY
        goto done

; MDY.
fnMonthDayYear:
        clearFlag FLAG_DMY
        goto done
