parlor_tests(GUI USES app_storage)
