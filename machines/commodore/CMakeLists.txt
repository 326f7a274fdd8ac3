parlor_library(USES machines_core machines_cpu_mos6502 machines_formats_cbm)

# Builds the three ROMs of one model, and embeds them as NAMEKernal, NAMEBasic and so on.
function(commodore_firmware name source)
    parlor_ca65(${name} CONFIG firmware/firmware.cfg SOURCES firmware/${source} DEFINES ${ARGN}
                ALSO_WRITES ${name}.basic ${name}.chargen ${name}.entries)
    parlor_embed(${target} ${name}Kernal ${name})
    parlor_embed(${target} ${name}Basic ${name}.basic)
    parlor_embed(${target} ${name}Chargen ${name}.chargen)
    parlor_embed(${target} ${name}Entries ${name}.entries)
    parlor_embed(${target} ${name}Symbols ${name}.sym)
endfunction()

commodore_firmware(c64 c64.s)
commodore_firmware(vicNtsc vic20.s)
commodore_firmware(vicPal vic20.s PAL)
