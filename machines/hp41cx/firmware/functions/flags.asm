; Flags, and the modes that they hold.

USER_FLAGS      equ 30
ALL_FLAGS       equ 56
SHOWN_FLAGS     equ 5
S_WAS_SET       equ 0
S_SHOWS         equ 1                   ; the flag has an annunciator

; A = the bit of the flag that the operand names, which must be below C[X]; C = the flags; S_WAS_SET and S_SHOWS.
; Clobbers B[X], PT.
findFlag:
        b<>c x
        call operandValue
        a=c x
        goto nonexistent if not ?a<b x
        cf S_SHOWS
        if isBelow SHOWN_FLAGS
            sf S_SHOWS
        elseif not differs FLAG_USER
            sf S_SHOWS
        endif
        a<>c x
        call bitMask
        a=c w
        read REG_FLAGS
        c=c&a
        cf S_WAS_SET
        if ?c#0 w
            sf S_WAS_SET
        endif
        read REG_FLAGS
        return

; Clears the flag that the operand names; S_WAS_SET. Clobbers A, B[X], C, PT.
clearOperandFlag:
        ldi USER_FLAGS
        call findFlag
        return if not ?fs S_WAS_SET
        a<>c w
        c=a-c w
; The flags = C. Clobbers A, C, PT.
storeFlags:
        write REG_FLAGS
        goto updateAnnunciators if ?fs S_SHOWS
        return

; SF.
fnSetFlag:
        ldi USER_FLAGS
        call findFlag
        c=c|a
        call storeFlags
        goto done

; CF.
fnClearFlag:
        call clearOperandFlag
        goto done

; FS?C.
fnIsSetClear:
        call clearOperandFlag
        goto answerSet
; FS?
fnIsSet:
        ldi ALL_FLAGS
        call findFlag
; Answers whether S_WAS_SET.
answerSet:
        goto answerYes if ?fs S_WAS_SET
        goto answerNo

; FC?C.
fnIsClearClear:
        call clearOperandFlag
        goto answerClear
; FC?
fnIsClear:
        ldi ALL_FLAGS
        call findFlag
; Answers the opposite.
answerClear:
        goto answerNo if ?fs S_WAS_SET
        goto answerYes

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
