parlor_tests(GUI USES widgets_coco3 games_moo)
