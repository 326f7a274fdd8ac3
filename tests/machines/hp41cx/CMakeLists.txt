parlor_add_folders()
parlor_tests(USES games_play tests_machines_hp41cx_rig)
