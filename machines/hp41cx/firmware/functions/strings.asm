; The CX's functions on ALPHA.

; ALENG.
fnAleng:
        call alphaLength
; Pushes the binary C[X].
pushInteger:
        call numberOf
        goto pushX

; ATOX. Takes the first character off ALPHA and pushes its code, or 0.
fnAtox: call alphaStart
        if not alphaGoesOn
            c=0 w
            goto pushX
        endif
        call nextByte
        n=c
        c=0 x
        call writeByte
        c=n
        goto pushInteger

; A[X] = the integerOf X. DATA ERROR if it is more than 255. Needs chip 0. Clobbers A, C, PT.
byteInX:
        read REG_X
        call integerOf
        a=c x
        return if not ?a#0 xs
        goto dataError

; XTOA. Appends the character whose code is X, or the text in X.
fnXtoa: read REG_X
        if isNumber
            call byteInX
            a<>c x
            call appendChar
        else
            call appendText
        endif
        goto done

; AROT. Moves characters from the front to the back, one at a time; a negative X counts from the other end.
fnArot: call alphaLength
        goto done if not ?c#0 x
        b<>c x
        call byteInX
        c=b x
        loop
        until a=a-c x
        a=a+c x
        goto done if not ?a#0 x
        b<>c x
        read REG_X
        if ?c#0 s
            a<>b x
            a=a-b x
        endif
        b=a x
        call alphaStart
        call skipByte
        loop
            b<>c x
            goto done if c=c-1 x
            b<>c x
            call readByte
            n=c
            c=0 x
            call writeByte
            c=n
            call appendChar
        endloop

; POSA. N is a window that slides over ALPHA; pointer Q marks as much of it as M, the wanted text, fills.
fnPosa: read REG_X
        if isNumber
            call byteInX
            c=0 w
            a<>c x
        else
            pt= 12
            c=0 pt
            goto .absent if not ?c#0 w
        endif
        m=c
        b=0 x                           ; the position of the window's first character
        selq
        pt= 13
        loop
            pt=pt+1
            pt=pt+1
            a<>b x
            a=a-1 x
            a<>b x
            csr w
            csr w
        while ?c#0 w
        selp
        call alphaStart
        c=0 w
        n=c
        loop
            break if not alphaGoesOn
            call nextByte
            shiftIntoN
            a<>b x
            a=a+1 x
            a<>b x
            a<>c w
            c<>m
            selq
            goto .found if not ?a#c wpt
            selp
            c<>m
            a=c w
        endloop
.absent:
        loadMinusOne
        goto replaceX
.found: selp
        c=b x
        call numberOf
        goto replaceX
