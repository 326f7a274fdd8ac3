parlor_tests(USES machines_formats_cas machines_formats_cbm machines_formats_colorbasic machines_formats_decb
                  machines_formats_focal machines_formats_psid machines_formats_rsdos)
