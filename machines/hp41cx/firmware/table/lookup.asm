; Finding a function by code, in the table and in plug-in modules.

FIRST_PORT      equ 8
FIRST_XROM      equ $A000
XROM_MASK       equ $3F         ; the six bits of a function's index, or of a module's number
LAST_IN_NAME    equ $80         ; marks that character of a module's name

; C[X] = the kind of the function M[3:0], or 0 if there is none. C[6:3] = the address of that word of its record or,
; for IN_MODULE, of its first instruction. PT is 0 only for a gap in a module's directory. Clobbers A, C, PT.
locate: c=m
        pt= 3
        goto .xrom if ?c#0 pt
        rcr 10
        pt= 5
        goto .extended if not ?c#0 pt
        pt= 6
        lc STANDARD_TABLE >> 12
        goto .record

.xrom:  a=c w
        lc BYTE_CX << 8 | FIRST_CX, 4
        pt= 3
        a=a-c wpt
        c=0 wpt
        ldi LAST_CX + 1 - FIRST_CX
        goto .module if not ?a<c wpt
        c=m
        rcr 10
.extended:
        pt= 6
        lc EXTENDED_TABLE >> 12
.record:
        pt= 3
        lc RECORD_KIND
        fetch
        return

; A module begins with its XROM number, the count of its functions, and two words of address for each.
.module:
        c=m
        c=c+c wpt
        c=c+c wpt
        rcr 2
        c=0 xs
        a=c x
        ldi FIRST_XROM >> 6 & $FF
        a=a-c x
        goto .none if not ?a#0 x
        c=0 w
        pt= 6
        lc FIRST_PORT
        pt= 6
        loop
            fetch
            break if not ?a#c x
            goto .none if c=c+1 pt
        endloop
        a=c m
        c=m
        a=c x
        ldi XROM_MASK
        c=c&a
        a<>c w                          ; A[X] = the function's index, C[6:3] = the module
        c=c+1 m
        fetch
        goto .none if not ?a<c x
        a=c m
        c=0 w
        a<>c x
        c=c+c x
        c=c+1 x
        rcr 11
        c=a+c m
        fetch
        goto .none if ?c#0 xs           ; a FOCAL program
        a=c x
        asl x
        asl x
        c=c+1 m
        fetch
        c=a+c x
        pt= 0
        return if not ?c#0 x
        rcr 11
        pt= 6
        a<>c pt
        ldi EXISTS | IN_MODULE
        return
.none:  c=0 x
        pt= 3
        return

; C[X] = the ALPHA byte of a module's name at the address before A[6:3], which moves there. C[XS] marks the last.
; Clobbers A[X], C.
moduleChar:
        a=a-1 m
        c=a m
        fetch
        a=c x
        a=0 xs
        if not isBelow LAST_IN_NAME
            a=a-c x
            a=a+1 xs
        endif
        pt= 1
        ldi $20
        if ?a<c wpt
            c=c+c x
            a=a+c x
        endif
        a<>c x
        return

; Adds the name of the function M[3:0] to the display. Clobbers A, C, G, PT.
putFunctionName:
        call locate
        goto .number if not ?c#0 x
        a=c m
        if inModule
            loop
                call moduleChar
                goto putChar if ?c#0 xs
                call putChar
            endloop
        endif
        c=c+1 m
        goto putRom

.number:
        print "XROM "
        c=m
        pt= 3
        c=c+c wpt
        c=c+c wpt
        rcr 2
        c=0 xs
        a=c x
        ldi XROM_MASK
        c=c&a
        printDecimal 2
        printChar ','
        c=m
        a=c x
        ldi XROM_MASK
        c=c&a
        printDecimal 2
        return

; M[3:0] = the code of the function whose number in a catalogue is C[X]. Clobbers C, PT.
codeOfNumber:
        c=0 m
        if ?c#0 xs
            c=0 xs
            pt= 1
            if ?c#0 pt
                pt= 3
                lc BYTE_CX, 2
            endif
        endif
        m=c
        return

; Moves the code M[3:0] on to the next function of a plug-in module; FIRST_XROM comes before them all.
; C[X] is 0 if there is none, and otherwise C is as locate leaves it. Clobbers A, C, PT.
nextInModules:
        c=m
        loop
            c=c+1 x
            m=c
            if c=c+c xs                 ; past the last XROM
                c=0 x
                return
            endif
            call locate
            goto nextInModules if ?pt= 0
            a=c x
            if inModule
                a<>c x
                return
            endif
            c=m
            a=c w
            c=0 w
            ldi XROM_MASK
            c=c|a
        endloop
