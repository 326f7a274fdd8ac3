; A number as it is spelled: by the keys, by the bytes of a program line, or by the characters of ALPHA.
;
; The entry is held in B and three status bits:
;   digit 13     0 before the point; then 1 + the count of digits after it
;   digits 12-3  the mantissa's digits, at the right, with F for each that is missing
;   digits 1-0   the exponent's digits, likewise

MANTISSA_DIGITS equ 10

S_NEGATIVE      equ 0
S_EXPONENT      equ 1                   ; EEX has been seen
S_EXP_NEGATIVE  equ 2
S_OUT_OF_RANGE  equ 3                   ; set by entryValue

; Makes the entry empty. Clobbers C and status bits 0-7.
clearEntry:
        clrst
        c=0 w
        c=c-1 w
        c=0 s
        b<>c w
        return

; Adds the byte C[1:0] ($10-$1C) to the entry. Clobbers C, M, PT.
addToEntry:
        a<>b w
        rcr 11
        dispatch .bytes
        align 16
.bytes: rept 10
        jnc .digit
        endr
        jnc .point
        jnc .eex
        rept 4
        jnc .minus
        endr

.digit: goto .exponentDigit if ?fs S_EXPONENT
        pt= 12
        goto .full if not a=a+1 pt
        asl m
        pt= 3
        a=c pt
        if ?a#0 s
            a=a+1 s
        endif
        a<>b w
        return

.exponentDigit:
        pt= 1
        goto .full if not a=a+1 pt
        asl wpt
        rcr 3
        pt= 0
        a=c pt
        goto .end

.full:  a=a-1 pt
        goto .end

.point: goto .end if ?fs S_EXPONENT
        goto .end if ?a#0 s
        a=a+1 s
        goto .end

.minus: if ?fs S_EXPONENT
            toggle S_EXP_NEGATIVE
        else
            toggle S_NEGATIVE
        endif
        goto .end

; EEX is refused after more whole digits than can be shown beside an exponent. It makes a mantissa of zero 1.
.eex:   goto .end if ?fs S_EXPONENT
        c=b w
        m=c
        b=a w
        call entryDigits
        pt= 13
        lc MANTISSA_CELLS + 1
        if ?a<c s
            sf S_EXPONENT
            if not ?a#0 m
                c=0 w
                c=c-1 w
                pt= 3
                lc 1
                c=0 s
                if ?b#0 s
                    c=c+1 s
                endif
                b<>c w
            endif
        endif
        c=m
        a=c w
        return

.end:   a<>b w
        return

; A[M] = the entry's digits, at the left; A[S] = how many come before the point, and C[S] = how many after it.
; Clobbers A, C, PT.
entryDigits:
        a=b w
        pt= 13
        lc MANTISSA_DIGITS
        loop
            break if not a=a+1 pt
            asl m
            c=c-1 s
        endloop
        a=a-1 pt
        a<>c s
        if c=c-1 s
            c=0 s
        endif
        a=a-c s
        return

; Turns the F of a missing digit at C[PT] into 0.
zeroIfMissing macro
        if not c=c+1 pt
            c=c-1 pt
        endif
        endm

; C = the value of the entry. One that is out of range becomes the greatest number or 0, and sets S_OUT_OF_RANGE.
; Clobbers A, PT.
entryValue:
        a=b w
        c=0 w
        if ?a#0 s
            a=a-1 s
            a<>c s
            rcr 13
        endif                           ; C[X] counts how far the exponent falls short of 9
        pt= 12
        loop
            break if not a=a+1 pt
            asl m
            c=c+1 x
        endloop
        a=a-1 pt
        goto .zero if not ?a#0 m
        loop
            break if ?a#0 pt
            asl m
            c=c+1 x
        endloop
        a=c x
        ldi 10
        if not ?a<c x
            ldi 6                       ; to BCD
            a=a+c x
        endif

        c=0 x
        if ?fs S_EXPONENT
            pt= 1
            c=b wpt
            zeroIfMissing
            pt= 0
            zeroIfMissing
        endif
        setdec
        if ?fs S_EXP_NEGATIVE
            c=-c x
        endif
        a<>c x
        a=a-c x
        ldi 9
        a=a+c x
        if ?fs S_NEGATIVE
            a=a-1 s
        endif
        c=a w
        if ?a#0 xs
            a=a-1 x
            a=a+1 xs                    ; the carry means -99 to -1
            goto .outOfRange if not carry
        endif
        sethex
        return

.outOfRange:
        sethex
        sf S_OUT_OF_RANGE
        if not c=c+c xs
            pt= 12
            lc $9999999999099, 13
            return
        endif
.zero:  c=0 w
        return
