; The joysticks, the 1351 mouse in port 1, and the few keys that the game reads.

        .include "guest/game.inc"
        .include "guest/hardware.inc"
        .export resetControls, readControls, stickLines, firePressed, keysPressed, mouseX, mouseY

READ_LINE       = 20            ; at the top of a frame, so that the next scene can answer
NO_ROWS         = $FF
ROW_WITH_P      = $DF

        .bss
stickLines:     .res 1          ; of whoever may act
firePressed:    .res 1          ; not zero in the frame in which they press fire or the mouse's button
keysPressed:    .res 1          ; the keys that have just gone down
mouseX:         .res 1          ; signed; how far it has moved since the last frame
mouseY:         .res 1
ports:          .res 2          ; the closed lines of port 2 and of port 1
lastPorts:      .res 2
keys:           .res 1
lastPots:       .res 2

        .code

; Begins a phase: what is already held does not count as a press, and the mouse is at rest.
; Clobbers A, X, Y.
.proc resetControls
        jsr sample
        lda #0
        sta mouseAwake
        rts
.endproc

; Waits for the top of a frame, and reads the controls. On the title and after a game anyone may act.
; Out: stickLines, firePressed, keysPressed, mouseX, mouseY, mouseAwake. Clobbers A, X, Y.
.proc readControls
:       bit VIC_CONTROL1
        bmi :-
        lda VIC_RASTER
        cmp #READ_LINE
        bcc :-
        cmp #LOWER_BORDER
        bcs :-
        jsr sample
        jsr wakeMouse

        lda #0
        sta stickLines
        sta firePressed
        ldx #1
port:   lda phase
        beq counts
        cmp #Phase::over
        beq counts
        txa
        eor portsSwapped
        cmp player
        beq counts
        txa                     ; port 1's fire line is the mouse's button, for either player
        and mouseAwake
        beq next
        bne fire
counts: lda ports,x
        ora stickLines
        sta stickLines
fire:   lda lastPorts,x
        eor #$FF
        and ports,x
        and #Stick::fire
        ora firePressed
        sta firePressed
next:   dex
        bpl port
        rts
.endproc

; Lets the mouse's first movement in a phase only wake it, and puts it back to sleep when a stick moves.
; In, out: mouseX, mouseY, mouseAwake. Clobbers A.
.proc wakeMouse
        lda mouseX
        ora mouseY
        beq still
        inc mouseMoves
        lda mouseAwake
        bne done
        sta mouseX
        sta mouseY
        inc mouseAwake
done:   rts
still:  lda ports
        ora ports + 1
        and #Stick::moves
        beq done
        lda #0
        sta mouseAwake
        rts
.endproc

; Reads the hardware, and leaves port 1's paddle lines chosen so that they settle before the next frame.
; Out: ports, lastPorts, keysPressed, mouseX, mouseY. Clobbers A, X, Y.
.proc sample
        ldx #1
:       jsr readPot
        sta mouseX,x
        lda ports,x
        sta lastPorts,x
        dex
        bpl :-
        lda #0                  ; the mouse counts upward, and the screen downward
        sec
        sbc mouseY
        sta mouseY

        lda #NO_ROWS
        sta CIA1_PORT_A
        ldx #1
:       lda CIA1_PORT_A,x
        eor #$FF
        and #Stick::all
        sta ports,x
        dex
        bpl :-

        lda #ROW_WITH_P
        sta CIA1_PORT_A
        lda CIA1_PORT_B
        ora #<~Key::swap
        ldx #PADDLES_1
        stx CIA1_PORT_A
        sta keysPressed
        lda CIA1_PORT_B
        ora #<~(Key::one | Key::two | Key::stop)
        and keysPressed
        eor #$FF
        ldx ports               ; a stick's lines look like keys
        bne :+
        ldx ports + 1
        beq :++
:       lda keys
:       tax
        lda keys
        stx keys
        eor #$FF
        and keys
        sta keysPressed
        rts
.endproc

; Bits 1-6 of a paddle register are the 1351's position, and bit 0 is noise.
; In: X = 0 or 1. Out: A = the signed movement on that axis. Clobbers Y.
.proc readPot
        lda SID_POT_X,x
        lsr
        tay
        sec
        sbc lastPots,x
        and #$3F
        cmp #$20
        bcc :+
        ora #$C0
:       pha
        tya
        sta lastPots,x
        pla
        rts
.endproc
