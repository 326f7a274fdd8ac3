parlor_tests(USES machines_assembler_command machines_cpu_mc6809)
target_compile_definitions(${target} PRIVATE QT_NO_EMIT) # a back end has a function of that name
parlor_add_folders()
