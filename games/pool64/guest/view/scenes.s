; The queue of scenes, and the interrupt that shows one each frame.
;
; The game may run several frames ahead of the screen, so the crowded frames of a break use time that the quiet ones
; before them saved. The scene that is showing is never written to, which makes it a status block that can be read at
; any moment.

        .include "guest/view/view.inc"
        .export startScenes, queueScene, awaitScreen, scenesAhead, frames, status, lateFrames

STATUS_VERSION  = 1
QUEUE_LENGTH    = 8             ; a page each

status          = $9000
statusVersion   = status + 0    ; set when the first scene is shown
shownScene      = status + 1    ; its number in the queue
lateFrames      = status + 2    ; counts the frames of shots that had no new scene
QUEUE           = status + $100

        .zeropage
shown:          .res 2

        .bss
newestScene:    .res 1
frames:         .res 1          ; counts interrupts

        .code

; Starts the interrupt. The display comes on with the first scene that is queued.
; Clobbers A, X, Y.
.proc startScenes
        lda #0
        sta shownScene
        sta lateFrames
        sta shown
        jsr copyScene
        lda #>QUEUE
        sta shown + 1
        lday interrupt
        sta IRQ_VECTOR
        sty IRQ_VECTOR + 1
        lda #LOWER_BORDER
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_MASK
        sta VIC_IRQ
        cli
        rts
.endproc

; Queues a copy of the scene, waiting for room if need be, and clears its sounds.
; Clobbers A, X, Y.
.proc queueScene
        ldx newestScene
        inx
        txa
        and #QUEUE_LENGTH - 1
:       cmp shownScene
        beq :-
        ; falls through
.endproc

; Copies the scene into the queue as the newest, and clears its sounds.
; In: A = the place in the queue. Clobbers A, X, Y.
.proc copyScene
        QUARTER = SCENE_SIZE / 4
        tay
        clc
        adc #>QUEUE
    .repeat 4, part
        sta copy + part * 5 + 4
    .endrepeat
        ldx #QUARTER - 1
copy:
    .repeat 4, part
        lda SCENE + part * QUARTER,x
        sta QUEUE + part * QUARTER,x
    .endrepeat
        dex
        bpl copy
        sty newestScene
        inc tick
        lda #0
        ldx #KNOCKS             ; and the tune
:       sta cueSound,x
        dex
        bpl :-
        rts
.endproc

; Waits until the newest scene is on the screen.
; Clobbers A.
.proc awaitScreen
        lda newestScene
:       cmp shownScene
        bne :-
        rts
.endproc

; Says how far the game has run ahead of the screen.
; Out: A = how many scenes wait to be shown.
.proc scenesAhead
        lda newestScene
        sec
        sbc shownScene
        and #QUEUE_LENGTH - 1
        rts
.endproc

; The raster's interrupt, and that of the timer which ends a knock.
; Clobbers nothing.
.proc interrupt
        pha
        lda CIA1_IRQ
        beq :+
        jsr endKnock
:       lda VIC_IRQ
        lsr
        bcc done
        lda #1
        sta VIC_IRQ
        txa
        pha
        tya
        pha
        inc frames
        jsr showNextScene
        jsr soundFrame
        cli                     ; a knock must end on time
        jsr updateShadows
        pla
        tay
        pla
        tax
done:   pla
        rti
.endproc

; Hands the next scene, if there is one, to the VIC and to the sound routines.
; Clobbers A, X, Y.
.proc showNextScene
        lda shownScene
        cmp newestScene
        beq late
        tax
        inx
        txa
        and #QUEUE_LENGTH - 1
        sta shownScene
        ldx #STATUS_VERSION
        stx statusVersion
        clc
        adc #>QUEUE
        sta shown + 1

        ldy #spritePlaces - SCENE + 15
:       lda (shown),y
        sta VIC_SPRITE_XY - (spritePlaces - SCENE),y
        dey
        cpy #spritePlaces - SCENE
        bcs :-
        ldy #spriteShapes - SCENE + 7
:       lda (shown),y
        sta TITLE_BANK * 256 + SPRITE_POINTERS - (spriteShapes - SCENE),y
        sta TABLE_BANK * 256 + SPRITE_POINTERS - (spriteShapes - SCENE),y
        dey
        cpy #spriteShapes - SCENE
        bcs :-
        ldy #spriteHigh - SCENE
        lda (shown),y
        sta VIC_SPRITE_HIGH
        iny
        lda (shown),y
        sta VIC_SPRITES_ON
        iny
        lda (shown),y
        sta VIC_SPRITE_INK
        ldy #phase - SCENE
        lda (shown),y
        jsr showBankFor

        ldy #tune - SCENE
        lda (shown),y
        beq :+
        jsr startTune
:       ldy #cueSound - SCENE
knock:  lda (shown),y
        bne found
        iny
        cpy #cueSound - SCENE + KNOCKS
        bne knock
        rts
found:  pha
        tya
        sec
        sbc #cueSound - SCENE
        tax
        pla
        jmp startKnock

late:   ldy #rollsOn - SCENE
        lda (shown),y
        beq :+
        inc lateFrames
:       rts
.endproc

; Switches the display on, with the title's picture or the table's.
; In: Z for the title. Clobbers A.
.proc showBankFor
        php
        lda CIA2_PORT_A
        ora #BANK_LINES
        plp
        beq :+
        eor #1
:       sta CIA2_PORT_A
        lda #BITMAP_ON
        sta VIC_CONTROL1
        rts
.endproc
