; The modes that flags hold: the unit of angles, the form of numbers, and ALPHA.

; Flags 40-47 as status bits
S_MODE_FIX      equ 7
S_MODE_ENG      equ 6
S_MODE_GRAD     equ 5
S_MODE_RAD      equ 4

; Takes flags 40-47 into status bits 7-0. Needs chip 0. Clobbers C.
openModes macro
        read REG_FLAGS
        rcr 2
        st=c
        endm

; GRAD.
fnGrads:
        openModes
        sf S_MODE_GRAD
        cf S_MODE_RAD
        goto closeModes
; RAD.
fnRadians:
        openModes
        cf S_MODE_GRAD
        sf S_MODE_RAD
        goto closeModes
; DEG.
fnDegrees:
        openModes
        cf S_MODE_GRAD
        cf S_MODE_RAD
; Ends the function by storing what openModes took.
closeModes:
        c=st
        rcr 12
        write REG_FLAGS
        call updateAnnunciators
        goto done

; C[X] = the operand as one digit. With IND, DATA ERROR if it is more. Selects chip 0. Clobbers A, C, PT.
digitOperand:
        call operandValue
        a=c x
        if not isBelow 10
            byteFromG
            pt= 1
            goto dataError if c=c+c pt
            a=0 pt                      ; a synthetic operand gives its last hexadecimal digit
        endif
        a<>c x
        return

; Sets the count of digits from the operand, and opens the modes with neither FIX nor ENG. Clobbers A, PT.
setDigits:
        call digitOperand
        rcr 12
        a=c xs
        openModes
        a<>c xs
        cf S_MODE_FIX
        cf S_MODE_ENG
        return

; FIX.
fnFix:  call setDigits
        sf S_MODE_FIX
        goto closeDigits
; ENG.
fnEng:  call setDigits
        sf S_MODE_ENG
        goto closeDigits
; SCI.
fnSci:  call setDigits
; As closeModes, where no annunciator changes.
closeDigits:
        c=st
        rcr 12
        write REG_FLAGS
        goto done

; AON.
fnAlphaOn:
        setFlag FLAG_ALPHA
        call updateAnnunciators
        goto done

; AOFF.
fnAlphaOff:
        clearFlag FLAG_ALPHA
        call updateAnnunciators
        goto done
