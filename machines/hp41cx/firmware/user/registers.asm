; Keys that are assigned to functions. They are kept in registers from MEMORY_BOTTOM up: F0, and twice the two bytes
; of a code and a key.

S_UPPER_HALF    equ 2
ONE_BYTE_FILLER equ $04                 ; stands before the byte of a function that has only one

; In a loop: leaves it unless the register A[X] lies below B[X] and holds assignments. That is then selected, and
; C = its contents with 0 for their first digit.
breakUnlessAssignments macro
        break if not ?a<b x
        call selectAddress
        break if not c=c+1 s
        endm

; Does findHalf for the key in hand.
findAssignment:
        chip0
        read REG_KEYS
; Finds the half register that holds the key byte C[1:0], and selects it. C = the register, turned so that the key is
; in digits 1-0 and the code in 5-2; S_UPPER_HALF if it was turned. A[X] is its address, or 0 if there is none.
; Clobbers A, B[X], G, PT.
findHalf:
        byteToG
        chip0
        fromMemoryBottom
        loop
            breakUnlessAssignments
            c=c-1 s
            cf S_UPPER_HALF
            loop
                a<>c w
                if not keyDiffers
                    rcr 3
                    a<>c w
                    return
                endif
                rcr 3
                a<>c w
                break if ?fs S_UPPER_HALF
                sf S_UPPER_HALF
                rcr 6
            endloop
            a=a+1 x
        endloop
        a=0 x
        return

; Writes back a register as findHalf gave it. Clobbers C.
writeHalf:
        if ?fs S_UPPER_HALF
            rcr 8
        endif
        wrdata
        return

; M[3:0] = the function in the half register C. A synthetic assignment may hold a function with its operand:
; then C[X] is 1 + that, and otherwise 0. Clobbers A, C, PT.
assignedCode:
        rcr 2
        m=c
        rcr 2
        c=0 xs
        a=c x
        goto .oneByte if isBelow BYTE_RCL
        goto .withOperand if isBelow FIRST_XROM >> 8
        goto .plain if isBelow (FIRST_XROM >> 8) + 8
.withOperand:
        c=0 w
        a<>c x
        c<>m
        c=0 xs
        c=c+1 x
        return
.oneByte:
        c=m
        pt= 3
        lc 0, 2
        m=c
.plain: c=0 x
        return

; Puts an empty register of assignments below the others and the buffers. Clobbers A, B, C, PT.
addAssignmentRegister:
        call freeRegisters
        goto tryAgain if not ?c#0 x
        loop
            break if not differs MEMORY_BOTTOM
            a=a-1 x
            call selectAddress
            a<>c x
            c=c+1 x
            ramsel
            c=c-1 x
            a<>c x
            wrdata
        endloop
        ramsel
        c=0 w
        c=c-1 s
        wrdata
        return

; Frees the registers whose two assignments have both been taken off; the buffers move down. Selects chip 0.
; Clobbers A, B, C, M, N, PT.
packAssignments:
        call freeRegisters
        b=a x                           ; the first free register
        ldi MEMORY_BOTTOM
        m=c                             ; the next to fill
        a=c x
        loop
            breakUnlessAssignments
            pt= 1
            if not ?c#0 wpt
                rcr 6
                if not ?c#0 wpt
                    c=0 w
                    wrdata
                    goto .next
                endif
            endif
            call .keep
.next:      a=a+1 x
        endloop
        loop
            break if not ?a<b x
            call .keep
            a=a+1 x
        endloop
        chip0
        return

; Moves register A[X] to the next place.
.keep:  call selectAddress
        n=c
        c=0 w
        wrdata
        c=m
        ramsel
        c=c+1 x
        m=c
        c=n
        wrdata
        return
