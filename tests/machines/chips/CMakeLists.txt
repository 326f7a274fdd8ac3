parlor_tests(USES machines_chips_hp41 machines_chips_mos6522 machines_chips_mos6526 machines_chips_mos6567
                  machines_chips_mos6581)
