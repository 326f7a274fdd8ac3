; Numbers that hold several fields, such as bbb.eeeii.

; A = X times 10^C[X], without sign or fraction, as an integer; all nines if it has more than 14 digits.
; Needs chip 0; enters decimal mode. Clobbers B, C. 2 levels.
scaledX:
        b<>c x
        call numberX
        ; falls through

; The same for the number in C, times 10^B[X].
scaledNumber:
        setdec
        a=c x
        a=a+b x
        a<>c x
        call unpack
        goto toInteger

; Splits X = aaa.bbbccc into binary fields: N[8:6] = aaa, N[5:3] = bbb and N[2:0] = ccc. C = N.
; DATA ERROR from 1000 on. Needs chip 0; enters hexadecimal mode. Clobbers A, B, PT. 3 levels.
threeFields:
        ldi 6
        call scaledX
        c=0 w
        pt= 9
        lc 1
        goto dataError if not ?a<c w
        a<>c w
        rept 3
        call binaryOf
        rcr 3
        endr
        rcr 5
        n=c
        return

; C[X] = its three decimal digits, in binary. Enters hexadecimal mode. Clobbers A[X], PT.
; Read as hexadecimal, each ten counts six too many.
binaryOf:
        sethex
        a=c x
        pt= 1
        c=0 wpt
        rept 2
        csr x
        rept 6
        a=a-c x
        endr
        c=a x
        endr
        return
