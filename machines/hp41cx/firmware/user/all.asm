; USER mode, and the assignments of keys.

        include "keys.asm"
        include "registers.asm"
        include "labels.asm"
        include "press.asm"
        include "assign.asm"
