parlor_tests(USES machines_sid)
