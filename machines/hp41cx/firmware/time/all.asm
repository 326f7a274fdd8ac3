; The date, the time and the stopwatch.

        include "integers.asm"
        include "calendar.asm"
        include "clock.asm"
        include "accuracy.asm"
        include "formats.asm"
        include "face.asm"
        include "stopwatch.asm"
        include "splits.asm"
        include "dial.asm"
