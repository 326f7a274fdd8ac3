; Setting, clearing and testing flags.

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
