; Parlor's firmware for the CoCo 3: a 32K ROM that starts the machine and serves programs in machine language.
; The routines lie where programs seldom call, and entries.asm leads to them from where programs do.

                setdp   -1              ; a program may call with any direct page
                include "hardware.asm"
                include "variables.asm"

romStart        equ     $8000
MISSING         equ     $14             ; this opcode halts the CPU, and the emulator reports where

; Continues at an address, and fills the gap.
at              macro
                fill    MISSING,\1-*
                endm

                org     romStart
                fcb     MISSING
                at      $8100
                include "reset.asm"
                include "keyboard.asm"
                include "screen.asm"
                include "text32.asm"
                include "text80.asm"
                include "console.asm"
                include "analog.asm"
                include "prompt.asm"
                include "numbers.asm"
                include "entries.asm"
