; Alarms.

        include "buffer.asm"
        include "setting.asm"
        include "showing.asm"
        include "ringing.asm"
