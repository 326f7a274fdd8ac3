; Data registers: STO, RCL, their arithmetic, X<> and CLRG.

; STO.
fnStore:
        read REG_X
        b<>c w
        call selectOperand
        c=b w
        wrdata
        goto done

; RCL.
fnRecall:
        call selectOperand
        goto pushX

; X<>.
fnExchange:
        read REG_X
        b<>c w
        call selectOperand
        b<>c w
        wrdata
        c=b w
        goto setX

; A = the operand's register and C = X, both numbers. Clobbers B, PT.
storeArguments:
        call selectOperand
        call checkNumber
        a=c w
        goto numberX

; ST+, ST-, ST* and ST/.
fnStoreAdd:
        call storeArguments
        call add
        goto storeResult

fnStoreSubtract:
        call storeArguments
        call subtract
        goto storeResult

fnStoreMultiply:
        call storeArguments
        call multiply
        goto storeResult

fnStoreDivide:
        call storeArguments
        call divide
storeResult:
        sethex
        selp
        b<>c w
        call selectOperand
        c=b w
        wrdata
        goto done

; CLRG.
fnClearRegisters:
        read REG_LAYOUT
        rcr 3
        a=c x
        loop
            goto done if not isBelow MEMORY_TOP
            c=a x
            ramsel
            c=0 w
            wrdata
            a=a+1 x
        endloop
