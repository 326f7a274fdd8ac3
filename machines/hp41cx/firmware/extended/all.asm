; The extended functions that deal with registers and flags.

        include "fields.asm"
        include "flags.asm"
        include "registers.asm"
        include "compare.asm"
