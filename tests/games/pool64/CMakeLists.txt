parlor_add_folders()
parlor_tests(USES tests_games_pool64_rig)
