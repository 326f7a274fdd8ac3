; Takes the machine from whatever started the game, and gives it back as it was.

JUMP_OPCODE     equ     $7E
JUMP_SIZE       equ     3
SPEED_LOOPS     equ     12              ; with the rest of the test, more than a slow line and less than a fast one

oldPalette      zmb     PALETTE_SIZE
oldFirqJump     zmb     JUMP_SIZE
oldTextMode     fcb     0
oldSpeed        fdb     CPU_SLOW        ; the address that chooses it
oldLineSync     fcb     0
oldFieldSync    fcb     0
oldSound        fcb     0
widths          fcb     32,40,80

; Notes what will change, and sets up 80 columns, the fast CPU, the frame interrupt and sound.
; Out: interrupts on, and DP 0 as the ROM needs it. Clobbers D, X, Y and U.
takeMachine     clra
                tfr     a,dp
                ldx     #PALETTE
                ldu     #oldPalette
                ldb     #PALETTE_SIZE
                jsr     copyBytes
                ldx     #FIRQ_JUMP
                ldu     #oldFirqJump
                ldb     #JUMP_SIZE
                jsr     copyBytes
                lda     TEXT_MODE
                sta     oldTextMode
                orcc    #BOTH_MASKS
                jsr     measureSpeed
                sta     CPU_FAST
                ldb     #COLUMNS
                jsr     SET_WIDTH
                orcc    #BOTH_MASKS
                lda     #JUMP_OPCODE
                sta     FIRQ_JUMP
                ldd     #soundSample
                std     FIRQ_JUMP+1
                lda     #INIT_NATIVE|INIT_FIRQ
                sta     GIME_INIT0
                lda     LINE_SYNC
                sta     oldLineSync
                lda     FIELD_SYNC
                sta     oldFieldSync
                lda     SOUND_CONTROL
                sta     oldSound
                lda     #PIA_DATA       ; C2 low on both sides of this PIA picks the DAC
                sta     LINE_SYNC
                lda     #PIA_DATA|PIA_INTERRUPT
                sta     FIELD_SYNC
                lda     #PIA_DATA|PIA_C2
                sta     SOUND_CONTROL
                clr     shownMessage
                andcc   #~BOTH_MASKS
                rts

; Undoes takeMachine. The MMU needs nothing, since the screen is never left mapped.
; Clobbers D, X, Y and U.
giveMachineBack orcc    #BOTH_MASKS
                jsr     silence
                lda     oldSound
                sta     SOUND_CONTROL
                lda     oldLineSync
                sta     LINE_SYNC
                lda     oldFieldSync
                sta     FIELD_SYNC
                ldx     #oldFirqJump
                ldu     #FIRQ_JUMP
                ldb     #JUMP_SIZE
                bsr     copyBytes
                ldx     #widths
                ldb     oldTextMode
                ldb     b,x
                jsr     SET_WIDTH       ; which also sets GIME_INIT0 and the border
                ldx     #oldPalette
                ldu     #PALETTE
                ldb     #PALETTE_SIZE
                bsr     copyBytes
                sta     [oldSpeed]
                rts

; The CPU's speed cannot be read, so this sees whether a loop outlasts a scan line.
; In: interrupts masked. Out: oldSpeed. Clobbers A and X.
measureSpeed    lda     KEY_ROWS        ; clears the line's flag
line@           lda     LINE_SYNC
                bpl     line@
                lda     KEY_ROWS
                lda     #SPEED_LOOPS
loop@           deca
                bne     loop@
                ldx     #CPU_SLOW
                lda     LINE_SYNC
                bmi     known@
                ldx     #CPU_FAST
known@          stx     oldSpeed
                rts

; Copies B bytes from X to U.
; Out: X and U after them. Clobbers D.
copyBytes       lda     ,x+
                sta     ,u+
                decb
                bne     copyBytes
                rts
