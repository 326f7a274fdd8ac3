; The clock's accuracy factor.

; SETAF. The accuracy factor, -99.9 to 99.9, is kept in tenths with its sign before them. It changes no rate.
fnSetAccuracy:
        ldi 2
        call scaledX
        loadInteger 5
        if ?a<c w
            a=0 w
            read REG_X
            if ?c#0 m           ; the smallest factor is 0.1
                loadInteger 5
                a=c w
            endif
        endif
        loadInteger $9995
        if not ?a<c w
            a=0 w
        endif
        loadInteger 5
        a=a+c w
        read REG_X
        pt= 4
        if ?c#0 s
            a=a+1 pt
        endif
        call selectStopwatch
        a<>c w
        write TIMER_ACCURACY
        call leaveTimer
        goto done

; RCLAF.
fnRecallAccuracy:
        call selectStopwatch
        read TIMER_ACCURACY
        a=c w
        call leaveTimer
        setdec
        c=0 w
        pt= 4
        if ?a#0 pt
            negate
        endif
        a=0 pt
        ldi $011
        call normalizeAndPack
        goto pushX
