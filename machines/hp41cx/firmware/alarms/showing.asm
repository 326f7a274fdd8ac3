; Showing an alarm's time and message.

PLACE_DIGIT     equ 11                  ; of REG_P, above ALPHA

; Keeps WORK_PLACE in REG_P, because the routines for dates leave none of the CPU's registers alone.
; Selects chip 0. Clobbers A[X], C.
putAlarmAside:
        getWork WORK_PLACE
        a=c x
        chip0
        read REG_P
        rotate PLACE_DIGIT
        c=a x
        rotate -PLACE_DIGIT
        write REG_P
        return

; WORK_PLACE = what putAlarmAside kept. Selects chip 0. Clobbers A[X], C.
takeAlarmBack:
        chip0
        read REG_P
        rotate PLACE_DIGIT
        a=c x
        setWork WORK_PLACE
        return

; Does splitAlarmTime for the alarm in hand, and sets the status bits for the clock's format.
prepareAlarmTime macro
        call putAlarmAside
        call readAlarm
        call splitAlarmTime
        call readClockFormat
        endm

; Begins a text with the time and date of the alarm in hand. Clobbers all but WORK_PLACE and status bits 8 and 9.
; A macro, because it uses every level of the return stack.
showAlarmTime macro
        prepareAlarmTime
        call showTimeWithDate
        call takeAlarmBack
        endm

; Begins a text with its message, which scrolls if it is long. Clobbers A, C, G, PT, WORK_COUNT, WORK_RECORD. 4 levels.
showAlarmMessage:
        call beginText
        call startMessage
        loop
            breakIfCounted
            call takeMessage
            loop
                break if not ?a#0 w
                call takeTopByte
                continue if not ?c#0 x
                call scrollPause
                call putChar
            endloop
        endloop
        return
