; The addresses that programs call, in order. Each is where Tandy's ROM has the routine with the same purpose.

; Leads from an address to a routine.
entry           macro
                at      \1
                jmp     \2
                endm

; Where a table must name a routine that we do not have, it names an address that halts.
NO_CASSETTE     equ     $A700
NO_DISK_ROUTINE equ     $D75F
DISK_VARIABLES  equ     $00EA

                at      $8C1B
reset           jmp     coldStart

                at      $A000
                fdb     pollKey         ; POLCAT
                fdb     putChar         ; CHROUT
                fdb     NO_CASSETTE     ; CSRDON
                fdb     NO_CASSETTE     ; BLKIN
                fdb     NO_CASSETTE     ; BLKOUT
                fdb     readJoysticks   ; JOYIN
                fdb     NO_CASSETTE     ; WRTLDR

                entry   $A027,coldStart
                entry   $A1B1,waitKey
                entry   $A1C1,pollKey
                entry   $A1CB,pollKey
                entry   $A282,putChar
                entry   $A30A,putChar
                entry   $A390,readLine
                at      $A42D
closeFile       jsr     closeHook       ; there are no files, but programs that start themselves call it
                rts
                entry   $A91C,colour32
                at      $A928
                ldb     #LEGACY_BLANK
                entry   $A92A,fill32
                entry   $A951,playTone
                at      $A974
                bra     off@
                entry   $A976,soundOn
off@            jmp     soundOff
                entry   $A9DE,readJoysticks
                entry   $AC73,programEnded
                entry   $B958,newLine
                at      $B99C
                leax    1,x
                jmp     printText
                entry   $BDCC,printNumber

; A cartridge starts here. Without one, this is where a disk controller's ROM would be.
                at      $C000
cartridge
diskBasic       at      $C004
                fdb     NO_DISK_ROUTINE ; DSKCON
                fdb     DISK_VARIABLES
                at      $E000
diskBasicEnd

                entry   $F643,setWidth
                entry   $F6B8,colour80
                entry   $F8F7,locate80

                at      $FFF2
                fdb     constantJumps   ; SWI3
                fdb     constantJumps+3 ; SWI2
                fdb     constantJumps+6 ; FIRQ
                fdb     constantJumps+9 ; IRQ
                fdb     constantJumps+12 ; SWI
                fdb     constantJumps+15 ; NMI
                fdb     reset
