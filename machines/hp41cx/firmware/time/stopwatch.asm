; The stopwatch, in the timer's clock B. A time below zero is kept with half the clock's range added, so that the clock
; never wraps, which would wake the CPU.

; C = what is added to a time below zero.
loadBelowZero macro
        c=0 w
        pt= 13
        lc 5
        endm

; N = the stopwatch's time digits, with its sign in [S]. Enters decimal mode. Clobbers A, B, C, M, PT. 3 levels.
readStopwatch:
        call selectStopwatch
        rddata
        a=c w
        call leaveTimer
        setdec
        c=0 w
        n=c
        if ?a#0 s
            loadBelowZero
            if a=a-c w
                a<>c w
                c=-c w
                a=c w
                c=0 w
                negate
                n=c
            endif
        endif
        divideBy $36000000      ; it starts again after 100 hours
        ; falls through

; N = the time digits of A hundredths of a second, with the sign that N had. 3 levels.
keepTimeDigits:
        call digitsOfTicks
        c=n
        a=c s
        a<>c w
        n=c
        return

; C = the signed time digits in N as a number. Clobbers A, PT. 2 levels.
numberOfTimeDigits:
        c=n
        a=c w
        a=0 s
        ldi 7
        setdec
        goto normalizeAndPack

; RCLSW.
fnRecallStopwatch:
        call readStopwatch
        call numberOfTimeDigits
        goto pushX

; SETSW.
fnSetStopwatch:
        loadInteger $100
        call timeDigitsOfX
        call ticksOfDigits
        c=m
        if ?c#0 s
            loadBelowZero
            a<>c w
            a=a-c w
        endif
        call setStopwatch
        goto done

; Sets clock B to A. Clobbers A, C. 2 levels.
setStopwatch:
        call selectStopwatch
        a<>c w
        write TIMER_CLOCK
        goto leaveTimer

; RUNSW.
fnRunStopwatch:
        call runStopwatch
        goto done

; STOPSW.
fnStopStopwatch:
        call haltStopwatch
        goto done

; Starts clock B. Selects chip 0. Clobbers C[X]. 2 levels.
runStopwatch:
        call selectStopwatch
        write TIMER_RUN
        goto leaveTimer

; Stops it, likewise.
haltStopwatch:
        call selectStopwatch
        write TIMER_HALT
        goto leaveTimer
