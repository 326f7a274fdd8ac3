; SW and SWPT: the stopwatch with the keyboard to itself.
;
; R/S starts and stops it, and the back arrow clears it. ENTER stores a split and moves the register pointer on. RCL
; turns to looking at stored splits, and back; CHS to their differences. SST, BST or two digits move the pointer, and
; EEX hides it. The gold key and the back arrow leave. REG_Q has the two pointers, the one in use in [X], the other
; in digits 5-3.

; Status bits, besides those of emitTime
S_GIVES_POINTERS equ S_TIGHT
S_POINTER_HIDDEN equ S_CLOCK_DATE
S_SHOWS_MINUS   equ S_AFTERNOON         ; which emitTime clears
S_RECALLING     equ 8
S_DIFFERENCES   equ 9

STOPWATCH_REFRESH equ $010

; Goes on to a label if the key's word in A[X] is this one.
onKey macro word, label
        goto \label if not differs \word
        endm

; A condition: the stopwatch is running, which is bit 7 of the timer's status. Needs hexadecimal mode. Clobbers C.
stopwatchRuns macro
        call selectClock
        read TIMER_STATUS
        rcr 2
        call leaveTimer
        c=c+c s
        endm

; SWPT. The pointers come from X = sss.rrr, and go back there.
fnStopwatchPointers:
        call threeFields
        clrst
        sf S_GIVES_POINTERS
        rcr 6
        a=c x
        rcr 8
        a<>c x
        goto beginStopwatch

; SW. Both pointers start at R00.
fnStopwatch:
        clrst
        c=0 w
; Runs the stopwatch, with the pointers in C, until the keys leave it.
beginStopwatch:
        write REG_Q
        cf S_RECALLING
        cf S_DIFFERENCES
        sf S_CLOCK_24
        sf S_MINUTES
        sf S_SECONDS
.show:  if ?fs S_RECALLING
            call readSplit
        else
            call readStopwatch
        endif
        call showStopwatch
        call releaseUsedKey
.tick:  if stopwatchRuns
            loadTime STOPWATCH_REFRESH
            call startTimer
            pt= SLEEP_IDLE
            call sleep
            call stopTimer
            if not ?key
                goto .tick if ?fs S_RECALLING
                goto .show if ?fs S_SHOWS_MINUS
                call readStopwatch
                call refreshDigits
                goto .tick
            endif
        endif
        call .nextKey
        onKey KEY_RUN, .startOrStop
        onKey KEY_BACK, .clear
        onKey KEY_ON, switchOff
        onKey KEY_SHIFT, .shifted
        onKey FUNCTION | BYTE_ENTER, .split
        onKey FUNCTION | BYTE_RCL, .recall
        onKey FUNCTION | CODE_SST, .forward
        onKey BYTE_MINUS, .differences
        onKey BYTE_EEX, .hide
        call .digitOfKey
        goto .show if not isBelow 10
        b=a x
        call showFirstDigit if not ?fs S_POINTER_HIDDEN
        call .nextKey
        call .digitOfKey
        goto .show if not isBelow 10
        rept 10
        a=a+b x
        endr
        read REG_Q
        a<>c x
        write REG_Q
        goto .show

.startOrStop:
        if stopwatchRuns
            call haltStopwatch
        else
            call runStopwatch
        endif
        goto .show

.clear: goto .recall if ?fs S_RECALLING
        goto .show if stopwatchRuns
        a=0 w
        call setStopwatch
        goto .show

.split: goto .recall if ?fs S_RECALLING
        call readStopwatch
        call numberOfTimeDigits
        b<>c w
        sethex
        read REG_Q
        call selectRegister
        c=b w
        wrdata
        chip0
        call readSplit
        call showStopwatch
        call releaseKey
.forward:
        read REG_Q
        c=c+1 x
        write REG_Q
        goto .show

.recall:
        toggle S_RECALLING
        call .exchangePointers
        goto .show

.differences:
        toggle S_DIFFERENCES
        goto .show

.hide:  toggle S_POINTER_HIDDEN
        goto .show

.shifted:
        call .nextKey
        onKey KEY_BACK, .leave
        onKey KEY_ON, switchOff
        goto .show if differs FUNCTION | CODE_SST
        read REG_Q
        goto .show if c=c-1 x
        write REG_Q
        goto .show

.leave: call releaseKey
        clearFlag FLAG_MESSAGE
        goto done if not ?fs S_GIVES_POINTERS
        call .exchangePointers if ?fs S_RECALLING
        read REG_Q
        rcr 3
        call numberOf
        setdec
        rept 3
        c=c-1 x
        endr
        n=c
        sethex
        read REG_Q
        call numberOf
        a=c w
        c=n
        call add
        goto replaceX

; A[X] = the word of the next key. Clobbers C, PT. 3 levels.
.nextKey:
        call waitKey
        keyWord PLAIN_KEYS
        a=c x
        return

; Makes the word in A[X] a digit's value, and that of any other key 10 or more.
.digitOfKey:
        ldi BYTE_DIGIT
        a=a-c x
        return

.exchangePointers:
        read REG_Q
        a=c x
        rcr 3
        a<>c x
        rcr 11
        a<>c x
        write REG_Q
        return

; N = the signed time digits of the split at the pointer, or with S_DIFFERENCES of the time since the one before.
; Clobbers A, B, C, M, PT. 4 levels.
readSplit:
        sethex
        read REG_Q
        call .ticksOfRegister
        c=m
        n=c
        goto keepTimeDigits if not ?fs S_DIFFERENCES
        read REG_Q
        goto keepTimeDigits if not ?c#0 x
        a<>c w
        n=c
        sethex
        a<>c x
        c=c-1 x
        call .ticksOfRegister
        c=0 w
        c<>n
        a<>c w
        if a=a-c w
            a<>c w
            c=-c w
            a=c w
            c=n
            negate
            n=c
        endif
        goto keepTimeDigits

; A = the hundredths of a second in data register C[X], and M[S] = their sign. Enters decimal mode. 3 levels.
.ticksOfRegister:
        call selectRegister
        call checkNumber
        m=c
        chip0
        ldi 6
        b<>c x
        c=m
        call scaledNumber
        goto ticksOfDigits
