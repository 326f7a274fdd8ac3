; Alarms.

        include "buffer.asm"
        include "setting.asm"
        include "recalling.asm"
        include "showing.asm"
        include "catalog.asm"
        include "ringing.asm"
