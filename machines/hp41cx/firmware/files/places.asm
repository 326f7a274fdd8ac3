; Places of bytes, and copying bytes. Pointers are those of program/bytes.asm.

; Divides A[X] by a weight, leaving the rest there, and adds the quotient to C[M] as a further octal digit.
octalStep macro weight
        rept 3
        c=c+c m
        endr
        ldi \weight
        loop
            break if a=a-c x
            c=c+1 m
        endloop
        a=a+c x
        endm

; Pointer A = the byte before the place A[X], from which nextByte and putByte go on. Clobbers C; leaves PT at 3.
pointerBefore:
        a=a+1 x
; The same for the byte at that place.
pointerAt:
        c=0 w
        octalStep REGISTER_BYTES * 64
        octalStep REGISTER_BYTES * 8
        octalStep REGISTER_BYTES
        a<>c x
        rcr 3
        a=c x
        rcr 8
        pt= 3
        a=c pt
        return

; A[X] = the place of pointer A. Clobbers C; leaves PT at 3.
placeOfPointer:
        c=0 w
        pt= 3
        a<>c pt
        rcr 3
        goto addToPlace

; A[X] = the place of the first byte of file N. Clobbers C.
firstPlace:
        getFile FILE_ADDRESS
        a=c x
        c=0 x
        c=c-1 x
        goto addToPlace

; A[X] = the place of the last byte of file N. Clobbers C. 2 levels.
lastPlace:
        call lastRegister
        c=0 x
; A[X] = 7 times A[X], plus C[X]. Clobbers C[X].
addToPlace:
        rept 6
        c=a+c x
        endr
        a=a+c x
        return

; A[X] = the length of ALPHA. Selects chip 0. Clobbers A, C, PT. 3 levels.
lengthOfAlpha:
        call alphaLength
        a=c x
        return

; Copies all of ALPHA to after pointer A. Clobbers A, B[3:0], C, G, PT, WORK_COUNT. 4 levels.
copyAlpha:
        pt= 3
        b=a wpt
        call lengthOfAlpha
        setWork WORK_COUNT
        call alphaStart
; Copies WORK_COUNT bytes from after pointer A to after pointer B. Each is left at its last byte, and WORK_COUNT at 0.
; Clobbers C, G; leaves PT at 3. 2 levels.
copyBytes:
        pt= 3
        loop
            breakIfCounted
            call nextByte
            a<>b wpt
            call putByte
            a<>b wpt
        endloop
        return
