; The mathematics.

        include "wide.asm"
        include "operations.asm"
        include "arithmetic.asm"
        include "conversions.asm"
        include "stages.asm"
        include "logarithms.asm"
        include "series.asm"
        include "trigonometry.asm"
        include "inverse.asm"
        include "statistics.asm"
