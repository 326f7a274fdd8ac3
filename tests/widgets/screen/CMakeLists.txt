parlor_tests(GUI USES widgets_screen)
