; Recalling and clearing alarms.

; Takes alarm number X in hand. A macro, for the return stack's sake.
alarmFromX macro
        call countFromX
        call numberedAlarm
        goto noSuchAlarm if not isAlarm
        endm

; The error.
noSuchAlarm:
        fail "NO SUCH ALM"

; RCLALM. Recalls alarm number X as XYZALM takes it. Y goes to T.
fnRecallAlarm:
        alarmFromX
        call clearAlpha
        call startMessage
        loop
            breakIfCounted
            call takeMessage
            c=m
            b<>c x
            ldi REG_M
            a<>b x
            c=a+c x
            a<>b x
            ramsel
            a<>c w
            wrdata
        endloop
        chip0
        read REG_X
        write REG_L
        read REG_Y
        write REG_T
        call readAlarm
        n=c
        call alarmInterval
        call splitTicks
        call fromMillionths
        write REG_Z
        c=n
        call splitAlarmTime
        c=n
        a=c w
        call fromMillionths
        write REG_X
        read REG_Q
        call dayOfClock
        call digitsOfDay
        call dateOfDigits
        write REG_Y
        goto done

; C = the interval of the alarm in hand, or 0. 2 levels.
alarmInterval:
        call readAlarm
        if not ?c#0 xs
            c=0 w
            return
        endif
        getWork WORK_PLACE
        c=c+1 x
        ramsel
        rddata
        return

; A = the hundredths of a second in C, a time as an alarm holds it. Selects chip 0; enters decimal mode. Clobbers C.
ticksOfAlarmForm:
        chip0
        rcr 2
        a=c w
        setdec
        return

; The same as time digits. Clobbers B, M, PT too. 2 levels.
splitTicks:
        call ticksOfAlarmForm
        goto digitsOfTicks

; N = the time digits and REG_Q = the days since 1900 of the alarm C. Otherwise as splitTicks. 3 levels.
splitAlarmTime:
        call ticksOfAlarmForm
        divideBy TICKS_A_DAY
        write REG_Q
        call digitsOfTicks
        a<>c w
        n=c
        return

; CLALMX. Clears alarm number X.
fnClearAlarmX:
        alarmFromX
        call removeAlarm
        goto done

; CLALMA. Clears the first alarm whose message is ALPHA.
fnClearAlarmNamed:
        call alphaRegisters
        a<>c x
        n=c
        call firstAlarm
.alarm: goto noSuchAlarm if not isAlarm
        call startMessage
        c=m
        a=c x
        c=n
        if not ?a#c x
            loop
                c=m
                if c=c-1 x
                    call removeAlarm
                    goto done
                endif
                m=c
                call alphaRegister
                b<>c w
                call takeMessage
                c=b w
            until ?a#c w
        endif
        call nextAlarm
        goto .alarm

; CLRALMS. Clears them all.
fnClearAlarms:
        loop
            call firstAlarm
            goto done if not isAlarm
            call removeAlarm
        endloop
