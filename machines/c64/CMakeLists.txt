parlor_library(USES machines_core machines_cpu_mos6502 machines_chips_mos6526 machines_chips_mos6567
                    machines_chips_mos6581)
