; Walking through lines, and line numbers.

; Moves pointer A on to the last byte of the next line; pointer B = its first byte. A[S] says what it is: 0 an END,
; 1 a global label, 2 a local label, 3 a jump that holds a distance, 4 a number, 5 anything else.
; Clobbers C; leaves PT at 3.
nextLine:
        a=0 s
        loop
            call nextByte
        until ?c#0 x
        b=a wpt
        rcr 12
        dispatch .rows
        align 16
.rows:  jnc .label
        jnc .numberRow
        rept 7
        jnc .other
        endr
        jnc .twoBytes
        jnc .twoBytes
        jnc .shortJump
        jnc .rowC
        jnc .longJump
        jnc .longJump
        jnc .text

.twoBytes:
        call skipByte
.other: a=a+1 s
.number:
        a=a+1 s
.jump:  a=a+1 s
.label: a=a+1 s
.global:
        a=a+1 s
        return

.longJump:
        call skipByte
.shortJump:
        call skipByte
        goto .jump

.named: call nextByte
        rcr 12
.text:  rcr 3
        a=c s
        loop
            break if a=a-1 s
            call skipByte
        endloop
        a=0 s
        goto .other

.rowC:  if c=c+1 xs
            call skipByte
            goto .label
        endif
        goto .twoBytes if c=c+1 xs
        goto .labelOrEnd

.numberRow:
        rcr 2
        goto .named if not isNumberByte
        loop
            call nextByte
        while isNumberByte
        call backByte
        goto .number

.labelOrEnd:
        call skipByte
        call nextByte
        rcr 1
        pt= 0
        if not c=c+1 pt
            pt= 3
            return
        endif
        a=c s
        loop
            break if a=a-1 s
            call skipByte
        endloop
        a=0 s
        pt= 3
        goto .global

CLASS_LABEL     equ 2
CLASS_JUMP      equ 3
CLASS_NUMBER    equ 4

; Marks the line number as unknown. Selects chip 0. Clobbers C.
forgetLine:
        chip0
        read REG_LINE
        c=0 x
        c=c-1 x
        write REG_LINE
        return

; The line number = C[X]. Selects chip 0. Clobbers B[X], C.
setLine:
        b<>c x
        chip0
        read REG_LINE
        c=b x
        write REG_LINE
        return

; In a loop: does nextLine and counts it in M[X], and leaves the loop at an END. Clobbers as nextLine.
countLine macro
        c=m
        c=c+1 x
        m=c
        call nextLine
        break if not ?a#0 s
        endm

; Makes sure that the line number is known. Clobbers A, B, C, M, N, G, PT.
knowLine:
        chip0
        read REG_LINE
        return if not c=c+1 x
; Counts the lines up to the one that holds the byte after the program pointer, and sets the line number.
; Pointer A = the first byte of that line. Clobbers A, B, C, M, N, G, PT.
findLine:
        call loadPointer
        n=c
        call findProgram
        c=0 w
        m=c
        loop
            countLine
            c=n
        until isAfter
        pt= 3
        a=b wpt
        c=m
        goto setLine

; Moves to line C[X] of the current program, or to its END if that comes first. Clobbers A, B, C, M, N, G, PT.
goToLine:
        n=c
        call loadPointer
        call findProgram
        c=n
        goto goToTop if not ?c#0 x
        c=0 w
        m=c
        loop
            countLine
            c=n
            c=c-1 x
            n=c
        while ?c#0 x
        a=b wpt
        call backByte
        call savePointer
        c=m
        goto setLine

; Makes pointer A the program pointer, as line 00. Selects chip 0. Clobbers B[X], C, PT.
goToTop:
        call savePointer
        c=0 x
        goto setLine
