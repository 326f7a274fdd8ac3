; Comparing X with Y and with zero. Only X=Y? and X≠Y? take texts.

S_INVERTED      equ 0

; X=Y?
fnIsEqual:
        read REG_Y
        a=c w
        read REG_X
        goto answerNo if ?a#c w
        goto answerYes

; X≠Y?
fnIsUnequal:
        read REG_Y
        a=c w
        read REG_X
        goto answerYes if ?a#c w
        goto answerNo

; X=0? Zero is a register with no digit set: synthetic programs test bytes of ALPHA this way.
fnIsZero:
        call numberX
        goto answerNo if ?c#0 w
        goto answerYes

; X≠0?
fnIsNotZero:
        call numberX
        goto answerYes if ?c#0 w
        goto answerNo

; X<0?
fnIsNegative:
        call numberX
        goto answerYes if ?c#0 s
        goto answerNo

; X>0?
fnIsPositive:
        call numberX
        goto answerNo if ?c#0 s
        goto answerYes if ?c#0 w
        goto answerNo

; X<=0?
fnIsNotPositive:
        call numberX
        goto answerYes if ?c#0 s
        goto answerNo if ?c#0 w
        goto answerYes

; X<Y?
fnIsLess:
        call numbersXY
        a<>c w
        cf S_INVERTED
        goto answerLess

; X>Y?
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

; X<=Y?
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
