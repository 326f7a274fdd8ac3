; Moving and clearing the stack.

; ENTER^.
fnEnter:
        sf S_LIFT
        call liftStack
        goto doneNoLift

; CLX.
fnClearX:
        c=0 w
        write REG_X
        goto doneNoLift

; CLST.
fnClearStack:
        c=0 w
        write REG_T
        write REG_Z
        write REG_Y
        write REG_X
        goto done

; X<>Y.
fnExchangeXY:
        read REG_X
        a=c w
        read REG_Y
        write REG_X
        a<>c w
        write REG_Y
        goto done

; RDN.
fnRollDown:
        readT
        a=c w
        read REG_X
        write REG_T
        read REG_Y
        write REG_X
        read REG_Z
        write REG_Y
        a<>c w
        write REG_Z
        goto done

; R^.
fnRollUp:
        readT
        sf S_LIFT
        goto pushX

; LASTX.
fnLastX:
        read REG_L
        goto pushX

; CHS, outside an entry. L stays.
fnChangeSign:
        call numberX
        goto done if not ?c#0 m
        if ?c#0 s
            c=0 s
        else
            pt= 13
            lc NEGATIVE
        endif
        write REG_X
        goto done
