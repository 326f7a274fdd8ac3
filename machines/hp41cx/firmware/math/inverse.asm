; ASIN, ACOS, ATAN and R-P. All of them find the angle of a point.

; ASIN.
fnArcSine:
        call otherSide
        call unpackX
        goto replaceXByAngle

; ACOS.
fnArcCosine:
        call otherSide
        call unpackX
        exchangeWide
        goto replaceXByAngle

; ATAN.
fnArcTangent:
        call wideX
        call loadOne
; Ends the function with the angleOf the two operands.
replaceXByAngle:
        call angleOf
        goto replaceXWide

; R-P. X = the distance of the point (X, Y), and Y = its angle.
fnToPolar:
        call numbersXY
        call unpack
        call wideSquare
        call holdWide
        read REG_Y
        call unpack
        call wideSquare
        call recallWide
        call wideAdd
        call wideSquareRoot
        call packWide
        write REG_Q
        read REG_Y
        call unpack
        call unpackX
        exchangeWide
        call angleOf
        ; falls through

; Ends a function with Y = the wide number in (A, C), and X = REG_Q.
replaceBoth:
        call packWide
        write REG_Y
        read REG_Q
        goto replaceX

; (A, C) = the square root of (1 - X)(1 + X). DATA ERROR beyond 1. Clobbers B, M, N, PT, REG_Q. 3 levels.
otherSide:
        call wideX
        call addOne
        call holdWide
        call unpackX
        negate
        call addOne
        call recallWide
        call wideMultiply
        goto wideSquareRoot

; (A, C) = the angle, in the present unit, of the point whose y is (A, C) and whose x is (B, M).
; Clobbers B, M, N, G, both pointers and status bits 0-7. 4 levels.
angleOf:
        n=c
        call readAngleUnit
        c=n
        takeSign S_WAS_NEGATIVE
        c<>m
        takeSign S_MIRRORED
        c<>m
        call orderWide
        return if not ?a#0 w
        if ?pt= 0
            sf S_COMPLEMENT
        endif
        exchangeWide
        call wideDivide
        call splitOffTenths
        call arcTangentSeries
        call addTenthsAngle
        if ?fs S_COMPLEMENT
            negate
            loadConstant $15707963267949, 0     ; pi/2
            call wideAdd
        endif
        if ?fs S_MIRRORED
            negate
            loadConstant $31415926535898, 0
            call wideAdd
        endif
        negateIf S_WAS_NEGATIVE
        return if ?fs S_IN_RAD
        goto toDegrees if not ?fs S_IN_GRAD
        loadConstant $63661977236758, 1         ; 200/pi
        goto wideMultiply

; For z in (A, C), from 0 to 1: G = k, its first decimal, and (A, C) = (z - k/10) / (1 + z k/10), whose arc tangent is
; less than z's by that of k/10. Clobbers B, M and both pointers. 2 levels.
splitOffTenths:
        m=c
        c=0 w
        pt= 12
        g=c
        c=m
        c=c+1 x
        if negativeExponent
            c=m
            return
        endif
        c=m
        call toFixed
        if ?a#0 s
            a=a-1 w             ; 1 is taken as 0.999...
        endif
        b=a w
        bsr w
        c=0 w
        a<>c pt
        g=c
        a<>c w
        m=c
        a<>c w
        a=0 w
        a=a+1 s
        loop
            break if c=c-1 pt
            a=a+b w
        endloop
        b=a w
        c=0 w
        c<>m
        a=c w
        c=m
        call normalize
        goto wideDivide

; Adds the arc tangent of G/10 to (A, C). Clobbers B, PT. 2 levels.
addTenthsAngle:
        m=c
        pt= 4
        c=g
        if not ?c#0 pt
            c=m
            return
        endif
        call .loadAngle
        c<>m
        call toFixed
        c=m
        a=a+c w
        c=0 w
        goto normalize

.loadAngle:
        pt= 6
        lc .angles >> 8, 2
        pt= 3
        lc 0
        gotoc
        targets .angles, .anglesEnd - 1

        align 256
.angles:                        ; 16 words for each
        loadDigits $00000000000000
        return
        loadDigits $00996686524912
        return
        loadDigits $01973955598499
        return
        loadDigits $02914567944779
        return
        loadDigits $03805063771124
        return
        loadDigits $04636476090008
        return
        loadDigits $05404195002706
        return
        loadDigits $06107259643892
        return
        loadDigits $06747409422236
        return
        loadDigits $07328151017865
        return
.anglesEnd:
