; Power-on, and the interrupts.

COPIER          equ     $0200           ; where copyRom runs, before RAM is cleared
COPY_END        equ     $FE00
FIRST_PAGE      equ     $38             ; the CPU starts on the top 64K
TICK_CONTROL    equ     PIA_DATA|PIA_INTERRUPT

; Starts the machine, and then a cartridge or the prompt.
; In: nothing. Does not return.
coldStart       orcc    #BOTH_MASKS
                clra
                tfr     a,dp
                sta     GIME_INIT1
                sta     GIME_IRQ
                sta     GIME_FIRQ
                sta     CPU_FAST
                ldx     #MMU
                lda     #FIRST_PAGE
slot@           sta     MMU_SLOTS,x
                sta     ,x+
                inca
                cmpx    #MMU+MMU_SLOTS
                blo     slot@
                lda     #INIT_LEGACY|INIT_NATIVE|INIT_32K_ROM
                sta     GIME_INIT0
                sta     ROM_MODE
                lds     #stackTop
                ldx     #copyRom
                ldu     #COPIER
                ldb     #copyRomEnd-copyRom
                bsr     copyBytes
                jsr     COPIER
                bsr     initRam
                jsr     initPias
                ldx     #startPalette
                ldu     #PALETTE
                ldb     #PALETTE_SIZE
                bsr     copyBytes
                ldd     #$0FFF          ; the slowest count, which sets the pace of blinking
                stb     GIME_TIMER+1
                sta     GIME_TIMER
                ldb     #LEGACY_COLUMNS
                jsr     setWidth
                sta     CPU_SLOW
                tst     SOUND_CONTROL   ; has a cartridge pulsed its line?
                lbpl    greet
                sta     ROM_MODE
                jmp     cartridge

; Copies B bytes from X to U.
; Out: X and U after them. Clobbers D.
copyBytes       lda     ,x+
                sta     ,u+
                decb
                bne     copyBytes
                rts

; Copies the ROM into the RAM beneath it, as programs expect. It runs from low RAM.
; Out: the all-RAM map. Clobbers D, X, Y and U.
copyRom         ldu     #romStart
next@           sta     ROM_MODE
                pulu    d,x,y
                sta     RAM_MODE
                pshu    d,x,y
                leau    6,u
                cmpu    #COPY_END
                blo     next@
                rts
copyRomEnd

; Clears the firmware's variables, and lays out the jumps that interrupts go through.
; Clobbers D, X and U.
initRam         ldx     #0
low@            clr     ,x+
                cmpx    #legacyScreen
                blo     low@
                ldx     #cursorAddress
high@           clr     ,x+
                cmpx    #constantJumps
                blo     high@
                com     caseFlag
                ldx     #keyState
keys@           com     ,x+
                cmpx    #keyState+8
                blo     keys@
                ldu     #hooks
hook@           ldx     #idleHook
                ldb     #3
                bsr     copyBytes
                cmpu    #hooksEnd
                blo     hook@
                ldx     #firstRamJumps
                ldu     #ramJumps
                ldb     #JUMPS_SIZE
                bsr     copyBytes
                ldu     #constantJumps
                ldb     #JUMPS_SIZE
                bra     copyBytes

; What each hook holds until a program takes it over.
idleHook        jmp     return@
return@         rts

; What ramJumps holds at first. firstBranches must follow it, since initRam copies on.
firstRamJumps   jmp     ignore          ; SWI3
                jmp     ignore          ; SWI2
                jmp     ignore          ; SWI
                jmp     ignore          ; NMI
                jmp     tick            ; IRQ
                jmp     ignoreFirq
JUMPS_SIZE      equ     *-firstRamJumps

; A long branch to one of the RAM jumps, as it must read once it is in the constant page.
onward          macro
                lbra    (ramJumps+3*\1+firstBranches-constantJumps)&$FFFF
                endm
firstBranches   onward  0               ; SWI3
                onward  1               ; SWI2
                onward  5               ; FIRQ
                onward  4               ; IRQ
                onward  2               ; SWI
                onward  3               ; NMI

; Sets the PIAs up for the keyboard, the DAC and the 60 Hz tick.
; Clobbers D, X and U.
initPias        ldx     #piaSettings
                ldu     #KEY_ROWS
                bsr     chip@
                ldu     #DAC
chip@           bsr     port@
port@           lda     #PIA_DIRECTION
                sta     1,u
                ldd     ,x++
                std     ,u
                lda     ,x+
                sta     ,u++
                rts

; For each port: its outputs, its control and its data.
piaSettings     fcb     $00,PIA_DATA,$00
                fcb     $FF,TICK_CONTROL,$FF
                fcb     DAC_BITS|SERIAL_IDLE,PIA_DATA,SERIAL_IDLE
                fcb     $F8,PIA_DATA,$00

startPalette    fcb     18,36,11,7,63,31,9,38,0,18,0,63,0,18,0,38

; The 60 Hz interrupt: counts frames, and times a sound. It lies below $E000, where programs map the screen.
; Clobbers nothing.
tick            tst     FIELD_SYNC
                bpl     ignore
                tst     KEY_COLUMNS     ; clears the flag
                ldx     frameCount
                leax    1,x
                stx     frameCount
                ldx     soundFrames
                beq     ignore
                leax    -1,x
                stx     soundFrames
ignore          rti

; Clears a fast interrupt that no program has claimed.
; Clobbers nothing.
ignoreFirq      tst     LEGACY_MODE
                tst     GIME_FIRQ
                rti
