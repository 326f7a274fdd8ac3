; The ways in and out of interrupts. Programs depend on their addresses and timing, so the maps place each one.

BREAK_FLAG      = $10

; IRQ and BRK. Raster code counts on the 29 cycles from here to a handler.
.macro interruptEntry
interrupt:
        pushRegisters
        tsx
        lda STACK+4,x
        and #BREAK_FLAG
        beq @irq
        jmp (brkVector)
@irq:   jmp (irqVector)
.endmacro

; NMI, which reaches its handler with nothing stacked.
.macro nmiEntry
nmi:    sei
        jmp (nmiVector)
.endmacro

; The NMI vector's default.
.macro defaultNmiEntry
        pushRegisters
        jmp handleNmi
.endmacro

; Unstacks Y, X and A, and returns from an interrupt.
.macro interruptExit
        pullRegisters
        rti
.endmacro
