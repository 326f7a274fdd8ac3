parlor_add_folders()
parlor_tests(USES tests_fuzz_targets)
