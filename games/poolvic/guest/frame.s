; Keeps time by the raster, and reads the joystick and the function keys once a frame.

        .include "guest/game.inc"

FRAME_LINE      = 2             ; in the top border
PAL_ONLY_LINE   = 140
STICK_LINES     = STICK_UP | STICK_DOWN | STICK_LEFT | FIRE
SELECT_F1       = %11101111
SELECT_F3       = %11011111
SELECT_F5       = %10111111
SELECT_STOP     = %11110111     ; as the KERNAL leaves it
REPEAT_DELAY    = 20            ; frames
REPEAT_PERIOD   = 8

        .zeropage

held:           .res 1
pressed:        .res 1          ; went down in this frame
repeated:       .res 1          ; the same, and again at intervals while held
isPal:          .res 1          ; 0 or 1

        .bss

reading:        .res 1
repeatTimer:    .res 1
framesToWait:   .res 1

        .code

; Sets up the ports and the sound, and finds out whether the machine is PAL.
; Clobbers A, X.
startFrames:
        lda VIA1_DIRECTION_A
        and #<~STICK_LINES
        sta VIA1_DIRECTION_A
        lda #0
        sta VIA2_DIRECTION_A
        sta isPal
        lda #$FF
        sta held                ; whatever is down now is no press
        sound SOUND_NONE
        jsr awaitRaster
@scan:  lda VIC_RASTER
        cmp #PAL_ONLY_LINE
        bcs @pal
        cmp #FRAME_LINE
        bcs @scan
        rts
@pal:   inc isPal
        rts

; Waits for the beam to reach the top of the picture.
; Clobbers A.
awaitRaster:
        lda #FRAME_LINE
@leave: cmp VIC_RASTER
        beq @leave
@reach: cmp VIC_RASTER
        bne @reach
        rts

; Lets frames go by.
; In: A = how many, from 1. Clobbers A, X, Y.
waitFrames:
        sta framesToWait
@frame: jsr nextFrame
        dec framesToWait
        bne @frame
        rts

; Waits for the next frame, plays its sound and reads the controls.
; Out: held, pressed, repeated. Clobbers A, X, Y.
nextFrame:
        jsr awaitRaster
        jsr playSound
        jsr readControls
        lda held
        eor #$FF
        and reading
        sta pressed
        ldx reading
        stx held
        ldy #REPEAT_DELAY
        cmp #0
        bne @restart
        dec repeatTimer
        bne @done
        txa
        ldy #REPEAT_PERIOD
@restart:
        sty repeatTimer
@done:  sta repeated
        rts

; Reads the joystick and the three function keys.
; Out: reading. Clobbers A, X, Y.
readControls:
        lda #$FF
        sta VIA2_PORT_B
        ldx #<~STICK_RIGHT
        stx VIA2_DIRECTION_B
        lda VIA2_PORT_B
        ldx #$FF
        stx VIA2_DIRECTION_B    ; or a keyboard line would be lost
        ora #<~STICK_RIGHT
        sta reading
        lda VIA1_PORT_A
        ora #<~STICK_LINES
        and reading
        eor #$FF
        ldx #2
@key:   ldy keySelects,x
        sty VIA2_PORT_B
        nop                     ; the lines need a moment to settle
        bit VIA2_PORT_A         ; the function keys all answer in bit 7
        bmi @up
        ora keyBits,x
@up:    dex
        bpl @key
        sta reading
        lda #SELECT_STOP
        sta VIA2_PORT_B
        rts

        .rodata

keySelects:     .byte SELECT_F1, SELECT_F3, SELECT_F5
keyBits:        .byte FIRE, KEY_F3, KEY_F5
