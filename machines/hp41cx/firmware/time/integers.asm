; Decimal integers of up to 13 digits, in which days and hundredths of a second are counted. They need decimal mode.

; C = an integer, given as decimal digits. Clobbers PT.
loadInteger macro digits
        c=0 w
length  set 1 + ((\digits) > $F) + ((\digits) > $FF) + ((\digits) > $FFF) + ((\digits) > $FFFF)
length  set length + ((\digits) > $FFFFF) + ((\digits) > $FFFFFF) + ((\digits) > $FFFFFFF)
        pt= length - 1
        lc \digits, length
        endm

; Does multiplyInteger with a constant.
multiplyBy macro digits
        loadInteger \digits
        call multiplyInteger
        endm

; Does divideInteger with a constant.
divideBy macro digits
        loadInteger \digits
        call divideInteger
        endm

; A = A C, where C has seven digits at most. Clobbers B, C, PT.
multiplyInteger:
        b=a w
        a=0 w
        pt= 7
        loop
            pt=pt-1
            asl w
            goto .count
.add:       a=a+b w
.count:     goto .add if not c=c-1 pt
        until ?pt= 0
        return

; C = A / C, and A = the remainder. Clobbers B, PT.
divideInteger:
        b=a w
        a=c w
        pt= 0
        loop
            break if not ?a<b w
            asl w
            pt=pt+1
        endloop
        a<>b w
        c=0 w
        goto .subtract
.nextDigit:
        bsr w
        pt=pt-1
        goto .subtract
.count: c=c+1 pt
.subtract:
        goto .count if not a=a-b w
        a=a+b w
        goto .nextDigit if not ?pt= 0
        return

; M = M + C, and C is the same. Keeps A.
addToM: a<>c w
        c<>m
        a=a+c w
        c=m
        a<>c w
        m=c
        return

; C = the integer in A, in millionths, as a number. Enters decimal mode. Clobbers A, PT. 2 levels.
fromMillionths:
        c=0 w
        ldi 7
        setdec
        goto normalizeAndPack
