parlor_tests(USES games_history)
