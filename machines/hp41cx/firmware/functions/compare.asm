; Comparing X with Y and with zero. Only X=Y? and X≠Y? take texts.

S_INVERTED      equ 0

fnIsEqual:
        read REG_Y
        a=c w
        read REG_X
        goto answerNo if ?a#c w
        goto answerYes

fnIsUnequal:
        read REG_Y
        a=c w
        read REG_X
        goto answerYes if ?a#c w
        goto answerNo

fnIsZero:
        call numberX
        goto answerNo if ?c#0 m
        goto answerYes

fnIsNotZero:
        call numberX
        goto answerYes if ?c#0 m
        goto answerNo

fnIsNegative:
        call numberX
        goto answerYes if ?c#0 s
        goto answerNo

fnIsPositive:
        call numberX
        goto answerNo if ?c#0 s
        goto answerYes if ?c#0 m
        goto answerNo

fnIsNotPositive:
        call numberX
        goto answerYes if ?c#0 s
        goto answerNo if ?c#0 m
        goto answerYes

fnIsLess:
        call numbersXY
        a<>c w
        cf S_INVERTED
        goto answerLess

fnIsGreater:
        call numbersXY
        cf S_INVERTED
        goto answerLess

; Turns the number C into a form whose order is that of its size. Needs decimal mode.
magnitude macro
        if ?c#0 m
            c=c+1 xs
        endif
        rcr 3
        endm

fnIsNotGreater:
        call numbersXY
        sf S_INVERTED
; Answers whether A is less than C, or the opposite if S_INVERTED.
answerLess:
        if ?a#c s
            goto .less if ?a#0 s
            goto .notLess
        endif
        if not ?a#0 s
            a<>c w
        endif
        setdec
        magnitude
        a<>c w
        magnitude
        goto .less if ?a<c w
.notLess:
        goto answerYes if ?fs S_INVERTED
        goto answerNo
.less:  goto answerNo if ?fs S_INVERTED
        goto answerYes
