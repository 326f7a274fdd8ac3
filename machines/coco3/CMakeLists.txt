parlor_library(USES machines_core machines_cpu_mc6809 machines_chips_gime machines_chips_mc6821 machines_formats_decb)

parlor_assemble(system.rom firmware/system.asm 6809)
parlor_embed(${target} coco3System system.rom)
parlor_embed(${target} coco3SystemSymbols system.rom.sym)
