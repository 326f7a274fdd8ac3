; Macros for the two maps, c64.s and vic20.s. Programs call documented addresses all over the ROMs, so a map pins
; those, and includes the routines in the gaps between them.

.feature org_per_seg

; Unused ROM halts the processor, so a stray call stops at the address that was called.
UNUSED = $02

; Goes on at an address.
.macro at address
        .assert * <= address, error, .sprintf("the code before $%04X runs into it", address)
        .res address - *, UNUSED
.endmacro

; Goes on at an address that programs may call, and lists it for the host. With a routine, it jumps there.
.macro entry address, routine
        at address
        .pushseg
        .segment "ENTRIES"
        .word address
        .popseg
    .ifnblank routine
        jmp routine
    .endif
.endmacro

; An entry that goes through a vector in RAM.
.macro entryThrough address, vector
        entry address
        jmp (vector)
.endmacro

; Stores a 16-bit constant. Clobbers A.
.macro setWord target, value
        lda #<(value)
        sta target
        lda #>(value)
        sta target+1
.endmacro

; Copies 16 bits. Clobbers A.
.macro copyWord target, source
        lda source
        sta target
        lda source+1
        sta target+1
.endmacro

; Adds one to 16 bits.
.macro incWord target
        inc target
        bne :+
        inc target+1
:
.endmacro

; Stacks A, X and Y in the order that interrupt handlers expect. Clobbers A.
.macro pushRegisters
        pha
        txa
        pha
        tya
        pha
.endmacro

.macro pullRegisters
        pla
        tay
        pla
        tax
        pla
.endmacro
