; SIN, COS, TAN, P-R, and the conversion of angles.

; SIN.
fnSine: call numberX
        call reduceAngle
        call reducedSine
        goto replaceXWide

; COS.
fnCosine:
        call numberX
        call reduceAngle
        call reducedCosine
        goto replaceXWide

; TAN. At a pole it gives the largest number, without an error.
fnTangent:
        call numberX
        call reduceAngle
        call cotangentSeries
        if not ?fs S_COMPLEMENT
            exchangeWide
        elseif not ?b#0 w
            loadDigits $09999999999099
            goto replaceX
        endif
        call wideDivide
        negateIf S_WAS_NEGATIVE
        negateIf S_MIRRORED
        goto replaceXWide

; P-R. The point at the distance X and the angle Y.
fnToRectangular:
        call numbersXY
        a<>c w
        call reduceAngle
        call reducedCosine
        call unpackX
        call wideMultiply
        call packWide
        write REG_Q
        read REG_Y
        call reduceAngle
        call reducedSine
        call unpackX
        call wideMultiply
        goto replaceBoth

; D-R
fnToRadians:
        call wideX
        call fromDegrees
        goto replaceXWide

; R-D
fnToDegrees:
        call wideX
        call toDegrees
        goto replaceXWide

; Converts (A, C) from degrees to radians. Clobbers B, M, PT.
fromDegrees:
        loadConstant $17453292519943, $998
        goto wideMultiply

; The same from radians to degrees.
toDegrees:
        loadConstant $57295779513082, 1
        goto wideMultiply

; Sets S_IN_RAD and S_IN_GRAD from flags 43 and 42, and clears status bits 4-7. Needs chip 0. Clobbers C.
readAngleUnit:
        read REG_FLAGS
        rcr 1
        csr x
        csr x
        st=c
        return

; (A, C) = the sine of the angle that reduceAngle was given. Clobbers B, M, N, PT. 4 levels.
reducedSine:
        if ?fs S_COMPLEMENT
            call cosineSeries
        else
            call sineSeries
        endif
        negateIf S_WAS_NEGATIVE
        negateIf S_HALF_TURN
        return

; The same for the cosine.
reducedCosine:
        if ?fs S_COMPLEMENT
            call sineSeries
        else
            call cosineSeries
        endif
        negateIf S_MIRRORED
        negateIf S_HALF_TURN
        return

; Brings the angle in C, in the present unit, exactly into the first eighth of the circle, and then to radians in
; (A, C). Status bits say how. Degrees and grads are counted in hundreds meanwhile.
; Enters decimal mode. Clobbers B, M, N, PT and status bits 0-7. 3 levels.
reduceAngle:
        m=c
        call readAngleUnit
        c=m
        call unpack
        return if not ?a#0 w
        takeSign S_WAS_NEGATIVE
        if not ?fs S_IN_RAD
            c=c-1 x
            c=c-1 x
        endif
        n=c
        c=c+1 x
        if not negativeExponent
            call .loadEighth
            rept 3
            c=c+c w
            endr
            b<>c w
            c=0 w
            m=c
            c=n
            call wideRemainder
            call toFixed
            call .loadEighth
            c=c+c w
            c=c+c w
            if not ?a<c w
                a=a-c w
                sf S_HALF_TURN
            endif
            b<>c w
            call .loadEighth
            c=c+c w
            if not ?a<c w
                a<>b w
                a=a-b w
                sf S_MIRRORED
            endif
            b<>c w
            call .loadEighth
            if not ?a<c w
                a<>b w
                a=a-b w
                sf S_COMPLEMENT
            endif
            c=0 w
            call normalize
            n=c
        endif
        c=n
        return if ?fs S_IN_RAD
        c=c+1 x
        c=c+1 x
        goto fromDegrees if not ?fs S_IN_GRAD
        loadConstant $15707963267949, $998      ; pi/200
        goto wideMultiply

; C = an eighth of the circle. In radians it is a quarter of 3.141592653590, as the calculator has always had it.
.loadEighth:
        c=0 w
        pt= 12
        if ?fs S_IN_RAD
            lc $7853981633975, 13
        elseif ?fs S_IN_GRAD
            lc 5
        else
            lc $45, 2
        endif
        return
