parlor_tests(GUI USES games_catalogue games_moo games_rag machines_c64 tests_machines_hp41cx_rig widgets_c64
                  widgets_coco3 widgets_hp41cx widgets_printer widgets_screen widgets_sid widgets_vic20)
