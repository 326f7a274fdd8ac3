; Blocks of data registers, and the comparisons of X with any register.

S_SWAPPING      equ 0
S_DOWNWARD      equ 1

; REGSWAP.
fnRegisterSwap:
        sf S_SWAPPING
        goto transferBlock

; REGMOVE.
fnRegisterMove:
        cf S_SWAPPING
; For X = sss.dddnnn, copies nnn registers, one at least, from sss to ddd; and back too if S_SWAPPING.
transferBlock:
        call threeFields
        if ?c#0 x
            c=c-1 x
        endif
        b<>c x                  ; the registers after the first
        rcr 3
        call .lastAddress
        a<>c x
        m=c
        c=n
        rcr 6
        call .lastAddress
        c=m
        sf S_DOWNWARD           ; from the end that the other block does not overlap
        if not ?a<c x
            cf S_DOWNWARD
            a=a-b x
            a<>c x
            a=a-b x
            a<>c x
        endif
        m=c
        a<>c x
        n=c                     ; N[X] is the source's address, and M[X] the destination's
        loop
            c=n
            ramsel
            rddata
            a=c w
            c=m
            ramsel
            rddata
            a<>c w
            wrdata
            c=n
            if ?fs S_SWAPPING
                ramsel
                a<>c w
                wrdata
                c=n
            endif
            call .advance
            n=c
            c=m
            call .advance
            m=c
            b<>c x
            goto done if c=c-1 x
            b<>c x
        endloop

; A[X] = the address of register C[X] + B[X]. NONEXISTENT.
.lastAddress:
        a=c x
        a=a+b x
        a<>c x
        goto selectRegister

.advance:
        if ?fs S_DOWNWARD
            c=c-1 x
        else
            c=c+1 x
        endif
        return

; CLRGX. X = bbb.eeeii: clears every ii-th register from bbb to eee.
fnClearRegistersByX:
        call threeFields
        rcr 3
        call selectRegister
        b=a x                   ; the last address
        c=n
        rcr 6
        call selectRegister
        a<>c x
        m=c
        c=n
        a=c x
        c=0 x
        n=c
        loop                    ; ii is the third field without its last decimal digit
            ldi 10
            break if a=a-c x
            c=n
            c=c+1 x
            n=c
        endloop
        c=m
        a=c x
        loop
            clearRegister
            c=n
            if not ?c#0 x
                c=c+1 x
            endif
            a=a+c x
            a<>b x
            goto done if ?a<b x
            a<>b x
        endloop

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
