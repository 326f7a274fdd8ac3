parlor_tests(USES games_play machines_c64 machines_vic20)
