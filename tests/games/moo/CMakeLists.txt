parlor_tests(USES games_moo)
