; The cores of the logarithms and exponentials: pseudo-division and pseudo-multiplication by factors 1 + 10^-j.
;
; Eight stages run, from the first j that matters. In stage j, which is in pointer Q, A holds its value times 10^j, so
; that a small argument keeps all its digits. C collects how often each stage's factor was used, the latest in C[S].
; M[6:3] is the address j shifts before the end of shiftedCopy.

LAST_FIRST_STAGE equ 6

; Chooses the first stage for the positive wide number in (A, C), which is below 1. One too small for any goes to
; nearlyLinear instead.
findFirstStage macro
        m=c
        selq
        pt= 0
        loop
            break if c=c+1 x
            goto nearlyLinear if ?pt= LAST_FIRST_STAGE
            pt=pt+1
        endloop
        asr w
        endm

; Sets M for stage Q, clears the counts, and puts a mark in C that reaches C[XS] in the eighth stage.
beginStages macro
        selp
        loadAddress shiftsEnd + 1
        sethex
        pt= 13
        loop
            c=c-1 m
            pt=pt+1
        until ?p=q
        setdec
        m=c
        c=0 w
        pt= 9
        lc 1
        endm

; Changes the number of shifts, by c=c-1 or c=c+1.
moveEntry macro operation
        c<>m
        sethex
        \operation m
        setdec
        c<>m
        endm

; Leaves the loop after the eighth stage.
nextStage macro
        break if ?c#0 xs
        rcr 1
        asl w
        selq
        pt=pt+1
        selp
        moveEntry c=c-1
        endm

; Goes to stagesDone once no counts are left.
previousStage macro
        c=0 s
        goto stagesDone if not ?c#0 m
        rcr 13
        asr w
        selq
        pt=pt-1
        selp
        moveEntry c=c+1
        endm

; (A, C) = -ln(1 - u), for u in (A, C) from 0 to 0.9. Clobbers B, M and both pointers. 2 levels.
negativeLog:
        return if not ?a#0 w
        findFirstStage
        beginStages
        loop
            goto .multiply      ; 1 - u grows by each factor for as long as it stays below 1
.carried:   a=a-1 s
.count:     c=c+1 s
.multiply:  call shiftedCopy
            goto .carried if a=a+b w
            goto .count if not a=a-1 s
            a=a+1 s
            a=a-b w
            nextStage
        endloop
        loop
            call loadStageLog
            goto .test
.add:       a=a+b w
.test:      goto .add if not c=c-1 s
            c=0 x
            previousStage
        endloop

; (A, C) = e^r - 1, for r in (A, C) from 0 to 1. Clobbers B, M and both pointers. 2 levels.
expMinusOne:
        return if not ?a#0 w
        findFirstStage
        ; falls through

; The same from stage Q, which is selected. With Q = 0, A is r in fixed point, up to ln 10.
expFromStage:
        beginStages
        loop
            call loadStageLog
            goto .subtract
.count:     c=c+1 s
.subtract:  goto .count if not a=a-b w
            a=a+b w
            nextStage
        endloop
        c=0 x
        loop
            loop
                break if c=c-1 s
                call shiftedCopy
                a=a+b w
                if a=a+1 s      ; only rounding can take it to 10
                    a=0 w
                    a=a-1 w
                endif
            endloop
            previousStage
        endloop

; Makes a wide number of the value in stage Q.
stagesDone:
        c=0 w
        selq
        loop
            break if ?pt= 0
            pt=pt-1
            c=c-1 x
        endloop
        selp
        goto normalize

; Below 10^-7 both functions are u (1 + u/2). The head of u is in M.
nearlyLinear:
        selp
        b=a w
        c=m
        call toFixed
        c=a w
        c=c+c w
        c=c+c w
        a=a+c w
        asr w
        a=a+1 s
        c=0 w
        goto wideMultiply

; B = A shifted right by j digits.
shiftedCopy:
        b=a w
        c<>m
        gotoc
        targets .shifts, shiftsEnd
.shifts:
        rept 13
        bsr w
        endr
shiftsEnd:
        c<>m
        return

; Returns these digits in B if pointer Q, which is selected, is at this stage.
stageLog macro stage, digits
        if ?pt= \stage
            selp
            loadDigits \digits
            b<>c w
            return
        endif
        endm

; B = 10^j ln(1 + 10^-j), for j in pointer Q. Clobbers pointer P.
loadStageLog:
        b<>c w
        selq
        stageLog 0, $06931471805599
        stageLog 1, $09531017980432
        stageLog 2, $09950330853168
        stageLog 3, $09995003330835
        stageLog 4, $09999500033331
        stageLog 5, $09999950000333
        stageLog 6, $09999995000003
        stageLog 7, $09999999500000
        stageLog 8, $09999999950000
        stageLog 9, $09999999995000
        stageLog 10, $09999999999500
        stageLog 11, $09999999999950
        stageLog 12, $09999999999995
        selp
        loadDigits $10000000000000
        b<>c w
        return
