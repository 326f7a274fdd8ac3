; Walking through lines.

CLASS_LABEL     equ 2
CLASS_JUMP      equ 3
CLASS_NUMBER    equ 4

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
