parlor_tests(USES machines_core)
