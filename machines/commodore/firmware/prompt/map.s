; The ROM in BASIC's place. Both machines have the same entries, at the same distances from its start.

        .segment "PROMPT"
        .org PROMPT_ROM
        .word coldEntry, warmEntry

        entry PROMPT_ROM + $0474, ready
        entryThrough PROMPT_ROM + $0480, commandVector
        entry PROMPT_ROM + $0483
defaultCommand:
        jmp takeCommand
        entry PROMPT_ROM + $0533, relinkProgram
        entry PROMPT_ROM + $0644, forgetProgram
        entry PROMPT_ROM + $0659, rewindProgram         ; unpackers call this and then $07AE, to RUN
        entry PROMPT_ROM + $0660, clearPointers
        entry PROMPT_ROM + $068E, rewindProgram
        entry PROMPT_ROM + $07AE, runStatements
        entry PROMPT_ROM + $0871, rewindProgram
        entry PROMPT_ROM + $0AD7, printReturn
        entry PROMPT_ROM + $0B1E, printString
        entry PROMPT_ROM + $0B3F, printSpace

        at PROMPT_ROM + $1000
        .include "prompt.s"
        .include "output.s"
        .include "keywords.s"
        .include "expression.s"
        .include "statements.s"
        .include "loading.s"
        .include "listing.s"

        entry PROMPT_ROM + $1DCD, printNumber
        at PROMPT_ROM + $2000
