parlor_tests(GUI USES widgets_c64)
