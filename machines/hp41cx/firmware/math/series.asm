; Polynomials for the trigonometric functions, in fixed point with 13 decimals.
;
; Each is 1 - s Q(s), where s is the square of the argument and Q is a Chebyshev fit over the argument's range, good to
; about one unit of the last decimal. Its coefficients are listed from the highest power down.

; Does a step with this coefficient.
term macro kind, coefficient
        loadDigits \coefficient
        call \kind
        endm

; One step of Horner's rule: A = s (C - A), with s in B. Clobbers C, PT.
alternatingTerm:
        a<>c w
        c=a-c w
        goto fixedMultiply

; The same for A = s (C + A).
positiveTerm:
        c=a+c w
        ; falls through

; A = B C, where B is below 1. Clobbers C, PT.
fixedMultiply:
        a=0 w
        pt= 13
        loop
            pt=pt+1
            asr w
            goto .count
.add:       a=a+b w
.count:     goto .add if not c=c-1 pt
        until ?pt= 13
        return

; Puts the positive wide argument, which is below 1, aside in N and M. B = its square, and A = 0. 2 levels.
beginSeries:
        m=c
        a<>c w
        n=c
        a<>c w
        call toFixed
        b=a w
        a<>c w
        call fixedMultiply
        b=a w
        a=0 w
        return

; (A, C) = 1 - A, and the argument is the second operand again.
endSeries:
        c=n
        b<>c w
        c=0 w
        c=c+1 s
        a<>c w
        a=a-c w
        c=0 w
        goto normalize

; Each of these takes and gives a wide number in (A, C), and clobbers B, M, N and PT. 3 levels.

; The sine of 0 to pi/4.
sineSeries:
        call beginSeries
        term alternatingTerm, $00000000248056
        term alternatingTerm, $00000027555991
        term alternatingTerm, $00001984126692
        term alternatingTerm, $00083333333311
        term alternatingTerm, $01666666666666
        call endSeries
        goto wideMultiply

; The cosine of 0 to pi/4.
cosineSeries:
        call beginSeries
        term alternatingTerm, $00000000020666
        term alternatingTerm, $00000002755586
        term alternatingTerm, $00000248015826
        term alternatingTerm, $00013888888882
        term alternatingTerm, $00416666666666
        term alternatingTerm, $05000000000000
        goto endSeries

; The argument times its cotangent, for 0 to pi/4. The argument is left as the second operand.
cotangentSeries:
        call beginSeries
        term positiveTerm, $00000002743237
        term positiveTerm, $00000021156309
        term positiveTerm, $00000213987413
        term positiveTerm, $00002116356382
        term positiveTerm, $00021164025897
        term positiveTerm, $00222222222039
        term positiveTerm, $03333333333334
        goto endSeries

; The arc tangent of 0 to 0.1.
arcTangentSeries:
        call beginSeries
        term alternatingTerm, $01093138685438
        term alternatingTerm, $01428459503539
        term alternatingTerm, $01999999776469
        term alternatingTerm, $03333333333263
        call endSeries
        goto wideMultiply
