; CLOCK: the time in the display, until a key is pressed. That key then does what it always does.

; CLOCK. Stops any program.
fnClock:
        cf S_RUNNING
        cf S_STEPPING
        call releaseUsedKey
        loop
            call readClock
            write REG_Q
            call digitsOfTicks
            a<>c w
            n=c
            call readClockFormat
            if ?fs S_CLOCK_DATE
                call showTimeWithDate
            else
                call beginShowing
                call emitClockTime
            endif
            call endMessage

            call selectClock        ; sleeps until the next whole second
            rddata
            a=c x
            call leaveTimer
            setdec
            a=0 xs
            c=0 w
            ldi $100
            a<>c x
            c=a-c x
            sethex
            call startTimer
            pt= SLEEP_IDLE
            call sleep
            call stopTimer
            sf S_UNATTENDED
            call ringIfDue
        until ?key
        goto done

; Shows the hour and minute of the time digits in N, and the month and day of REG_Q days after 1900 began.
; Clobbers A, B, C, M, N, G, both pointers, REG_Q. 4 levels.
showTimeWithDate:
        read REG_Q
        call dayOfClock
        call digitsOfDay
        call applyDateOrder
        a<>c w
        write REG_Q
        call beginShowing
        if testFlag FLAG_DMY
            emitConstant ' '
        endif
        sf S_MINUTES
        sf S_TIGHT
        call emitTime
        if ?fs S_CLOCK_24
            emitConstant ' '
            emitConstant ' '
        endif
        emitConstant ' '
        read REG_Q
        n=c
        goto emitDate
