; Deleting lines and programs. Their bytes become nulls.

S_RELINK        equ 0                   ; a global has gone

; Clears the bytes from pointer B to pointer A. Clobbers C, G; leaves PT at 3.
clearBytes:
        pt= 3
        a<>b wpt
        loop
            c=0 x
            call writeByte
            c=b wpt
            return if not ?a#c wpt
            call skipByte
        endloop

; Deletes the current line. Line 00 and .END. stay.
deleteLine:
        read REG_LINE
        goto ready if not ?c#0 x
        cf S_RELINK
        call loadPointer
        call nextLine
        if not ?a#0 s
            goto afterDeleting if isFinal
        endif
        call clearBytes
        if a=a-1 s
            sf S_RELINK
        elseif a=a-1 s
            sf S_RELINK
        endif
; Shows the line before the ones that have gone.
afterDeleting:
        call markEdited
        call relink if ?fs S_RELINK
        read REG_LINE
        c=c-1 x
        goto showLineNumbered

; DEL. Deletes N[X] lines from the current one on, but no END.
fnDelete:
        goto done if not testFlag FLAG_PRGM
        cf S_RELINK
        call leaveLineZero
        call loadPointer
        loop
            c=n
            break if c=c-1 x
            n=c
            call nextLine
            break if a=a-1 s
            if not ?a#0 s
                sf S_RELINK
            endif
            call clearBytes
        endloop
        goto afterDeleting

; CLP. Deletes a program with its END, and packs.
fnClearProgram:
        findNamedProgram nonexistent
        call goToTop
        call loadPointer
        loop
            call nextLine
            if not ?a#0 s
                break if isFinal
            endif
            call clearBytes
        while ?a#0 s
        goto fnPack

; PCLPS. Deletes the program that ALPHA names, and all that follow it.
fnClearPrograms:
        call alphaName
        findNamedProgram nameError
        b=a w
        call loadPointer
        call skipByte
        c=b w
        if isAfter
            a=b w
            call goToTop
            call clearReturns
            call loadPointer
            b=a w
            cf S_RUNNING
            cf S_STEPPING
        endif
        a=b w
        call placeEnd
        goto done

; COPY. No program of a plug-in module can be reached, so there is never one to copy.
fnCopy: findNamedProgram nonexistent
        fail "RAM"
