; Sound effects, run from the interrupt.
;
; A SID envelope always climbs to the top if it is let, so a knock gets its loudness from how long its gate is open,
; which a CIA timer measures. Knocks have two voices whose rates never change, since lowering a rate can stall an
; envelope for two frames. The third voice plays short tunes.

        .include "guest/game.inc"
        .include "guest/hardware.inc"
        .export startRag, startEffects, soundFrame, startKnock, endKnock, startTune

.struct Voice
        frequency       .word
        pulseWidth      .word
        control         .byte
        attackDecay     .byte
        sustainRelease  .byte
.endstruct
SHARP           = 0 * .sizeof(Voice)    ; 9 cycles for each step of its envelope
DULL            = 1 * .sizeof(Voice)    ; 32
TUNEFUL         = 2 * .sizeof(Voice)
GATE            = $01
TRIANGLE        = $10
SAW             = $20
PULSE           = $40
NOISE           = $80
FULL_VOLUME     = 15
DULL_RATE       = 1
TUNE_FADE       = 8             ; a rate of decay and release
TUNE_WIDTH      = $06           ; the high byte of its pulse
ONE_SHOT        = $19           ; for CIA1_CONTROL_A: load the timer, and run it once

; A sound is a list of steps. `wait` is the frames until the next step, or 0 after the last.
.struct Step
        voice           .byte
        waveform        .byte
        frequency       .word
        wait            .byte
.endstruct
.macro  step voice, waveform, hertz, wait
        .byte voice, waveform
        .word hertz * 16404 / 1000
        .byte wait
.endmacro

        .rodata
steps:
cue:    step DULL, NOISE, 900, 0
pocket: step DULL, TRIANGLE, 260, 4
        step DULL, SAW, 110, 6
        step DULL, TRIANGLE, 170, 4
        step DULL, TRIANGLE, 130, 0
ball:   step SHARP, TRIANGLE, 2700, 0
cushion:
        step DULL, TRIANGLE, 150, 0
scratch:
        step TUNEFUL, SAW, 233, 9
        step TUNEFUL, SAW, 220, 9
        step TUNEFUL, SAW, 208, 9
        step TUNEFUL, SAW, 147, 0
victory:
        step TUNEFUL, PULSE, 587, 7
        step TUNEFUL, PULSE, 622, 7
        step TUNEFUL, PULSE, 659, 7
        step TUNEFUL, PULSE, 1047, 14
        step TUNEFUL, PULSE, 659, 7
        step TUNEFUL, PULSE, 1047, 14
        step TUNEFUL, PULSE, 659, 7
        step TUNEFUL, PULSE, 1047, 0
turn:   step TUNEFUL, TRIANGLE, 784, 0

knocks: .byte cue - steps, pocket - steps, ball - steps, cushion - steps
tunes:  .byte scratch - steps, victory - steps, turn - steps

        .bss
ragPlaying:     .res 1
nextSteps:      .res 2          ; of the knock and of the tune
waits:          .res 2          ; frames until then; 0 when it is over
loudness:       .res 1
knockControls:  .res 2          ; the waveforms of SHARP and DULL
gateTime:       .res 1

        .code

; Gives the SID to the rag.
; Clobbers A, X, Y.
.proc startRag
        sei
        lda isPal
        jsr ragStart
        lda #1
        sta ragPlaying
        cli
        rts
.endproc

; Gives the SID to the effects.
; Clobbers A, X, Y.
.proc startEffects
        lda #0
        sta ragPlaying
        sta waits
        sta waits + 1
        ldx #SID_FILTER - SID
:       sta SID,x
        dex
        bpl :-
        lda #FULL_VOLUME
        sta SID_VOLUME
        lda #DULL_RATE * $11    ; the decay's rate counts for one cycle as the gate opens
        sta SID + DULL + Voice::attackDecay
        lda #DULL_RATE
        sta SID + DULL + Voice::sustainRelease
        lda #TUNE_FADE
        sta SID + TUNEFUL + Voice::attackDecay
        sta SID + TUNEFUL + Voice::sustainRelease
        lda #TUNE_WIDTH
        sta SID + TUNEFUL + Voice::pulseWidth + 1
        rts
.endproc

; Begins a knock, in place of any that is sounding.
; In: X = which, counted from cueSound; A = its loudness. Clobbers A.
.proc startKnock
        sta loudness
        lda knocks,x
        sta nextSteps
        lda #1
        sta waits
        rts
.endproc

; Begins a tune, in place of any that is playing.
; In: A = a Tune. Clobbers A, X.
.proc startTune
        tax
        lda tunes - 1,x
        sta nextSteps + 1
        lda #1
        sta waits + 1
        rts
.endproc

; Plays whatever is due in this frame.
; Clobbers A, X, Y.
.proc soundFrame
        lda ragPlaying
        jne ragFrame
        ldx #1
        jsr advance
        bcc :+
        sta SID + TUNEFUL + Voice::control
        ora #GATE
        sta SID + TUNEFUL + Voice::control
:       ldx #0
        jsr advance
        bcs knock
        rts
.endproc

; Sets up a sound's next step, if it is due.
; In: X = 0 for the knock, 1 for the tune. Out: carry set if so, with X = its voice and A = its waveform. Clobbers Y.
.proc advance
        clc
        lda waits,x
        beq done
        dec waits,x
        bne done
        ldy nextSteps,x
        tya
        adc #.sizeof(Step)
        sta nextSteps,x
        lda steps + Step::wait,y
        sta waits,x
        ldx steps + Step::voice,y
        lda steps + Step::frequency,y
        sta SID + Voice::frequency,x
        lda steps + Step::frequency + 1,y
        sta SID + Voice::frequency + 1,x
        lda steps + Step::waveform,y
        sec
done:   rts
.endproc

; Opens a gate for as long as the envelope needs to climb to the loudness. Each further step is a little softer.
; In: X = voice, A = waveform, loudness. Clobbers A, Y.
.proc knock
        ldy #3                  ; times 8 cycles
        cpx #SHARP
        bne :+
        sta knockControls
        beq open
:       ldy #5                  ; or 32
        sta knockControls + 1
open:   pha
        lda loudness
        sta gateTime
        lsr
        lsr
        eor #$FF
        sec
        adc loudness
        sta loudness
        lda #0
:       asl gateTime
        rol
        dey
        bne :-
        sta CIA1_TIMER_A + 1
        lda gateTime
        sta CIA1_TIMER_A
        pla
        ora #GATE
        sta SID + Voice::control,x
        lda #ONE_SHOT
        sta CIA1_CONTROL_A
        rts
.endproc

; Closes the knocks' gates, when the timer runs out.
; Clobbers A.
.proc endKnock
        lda knockControls
        sta SID + SHARP + Voice::control
        lda knockControls + 1
        sta SID + DULL + Voice::control
        rts
.endproc
