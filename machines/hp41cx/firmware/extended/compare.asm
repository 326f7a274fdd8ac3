; Comparing X with any register.

; The outcomes of comparing X with the register that Y names, as status bits
S_IF_LESS       equ 0
S_IF_EQUAL      equ 1
S_IF_GREATER    equ 2

; Answers yes to the given outcomes.
compareFor macro outcomes
        ldi \outcomes
        goto compareWithNamed
        endm

; Goes on with a stack register if A[X] is its letter.
stackLetter macro letter, register
        ldi \letter
        if not ?a#c x
            ldi \register
            goto .stack
        endif
        endm

; X=NN?
fnEqualToNamed:
        compareFor 1 << S_IF_EQUAL
; X≠NN?
fnUnequalToNamed:
        compareFor 1 << S_IF_LESS | 1 << S_IF_GREATER
; X<NN?
fnLessThanNamed:
        compareFor 1 << S_IF_LESS
; X<=NN?
fnAtMostNamed:
        compareFor 1 << S_IF_LESS | 1 << S_IF_EQUAL
; X>NN?
fnGreaterThanNamed:
        compareFor 1 << S_IF_GREATER
; X>=NN?
fnAtLeastNamed:
        compareFor 1 << S_IF_GREATER | 1 << S_IF_EQUAL

; Answers yes if the outcome is among the bits C[1:0]. Texts come after all numbers, in alphabetical order.
compareWithNamed:
        st=c
        call .named
        n=c
        chip0
        read REG_X
        a=c w
        c=n
        goto .equal if not ?a#c w
        a=a-1 s
        c=c-1 s
        if not ?c#0 s
            goto .less if ?a#0 s
            a<>c w
            call .alignLeft
            a<>c w
            call .alignLeft
            goto .less if ?a<c w
            goto .greater
        endif
        goto .greater if not ?a#0 s
        a=a+1 s
        c=n
        call unpackPair
        exchangeWide
        negate
        call wideAdd
        goto .equal if not ?a#0 w
        goto .less if ?c#0 s
.greater:
        goto answerYes if ?fs S_IF_GREATER
        goto answerNo
.equal: goto answerYes if ?fs S_IF_EQUAL
        goto answerNo
.less:  goto answerYes if ?fs S_IF_LESS
        goto answerNo

; Moves the text in A to the top, past its leading nulls.
.alignLeft:
        pt= 12
        a=0 pt
        return if not ?a#0 w
        loop
            return if ?a#0 s
            return if ?a#0 pt
            asl w
            asl w
        endloop

; C = the data register whose number is in Y, or the stack register whose letter is.
.named: read REG_Y
        c=c-1 s
        if ?c#0 s
            read REG_Y
            call integerOf
            a=c x
            goto dataError if not isBelow TOO_LARGE
            a<>c x
            goto selectRegister
        endif
        goto dataError if ?c#0 m
        a=c x
        stackLetter 'T', REG_T
        stackLetter 'Z', REG_Z
        stackLetter 'Y', REG_Y
        stackLetter 'X', REG_X
        stackLetter 'L', REG_L
        goto dataError
.stack: ramsel
        rddata
        return
