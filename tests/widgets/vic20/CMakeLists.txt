parlor_tests(GUI USES widgets_vic20)
