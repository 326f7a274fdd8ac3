; What the drawing code and the art share. There are two high-resolution pictures, each in a VIC bank of its own.

        .include "guest/game.inc"
        .include "guest/hardware.inc"

TITLE_BANK      = $00           ; high bytes
TABLE_BANK      = $40
CELL_COLOURS    = $0400         ; within a bank
SPRITE_POINTERS = CELL_COLOURS + $3F8
SPRITE_SHAPES   = $0800
BITMAP          = $2000
COLUMNS         = 40
ROWS            = 25

.enum Shape                     ; as sprite pointers
        crosshair = SPRITE_SHAPES / 64
        cueBall
        ball
        sinking                 ; and two smaller ones
.endenum
SHAPES          = 6
SHAPE_CENTRE    = 8

; The font's symbols.
POINTS_RIGHT    = $60
POINTS_LEFT     = $61
METER_BAR       = $62
BULLET          = $63

        .globalzp bank, column, row, ink, cell, cellColour, shown

; A row of pixels, '#' for the foreground.
.macro  pixels text
    .repeat .strlen(text) / 8, group
        bits .set 0
      .repeat 8, index
        bits .set bits * 2 + (.strat(text, group * 8 + index) = '#')
      .endrepeat
        .byte bits
    .endrepeat
.endmacro

; A picture is its width and height in cells, a byte of colours for each cell, and its rows of pixels.
; A layout is a list of these entries, ended by a zero. `ground` is merged into the picture's colours.
MIRROR          = $80
INVERT          = $40
DOWNWARD        = $20           ; copies go down the screen and not across it
.macro  put picture, atColumn, atRow, flags, copies, stride, ground
    .ifblank copies
        .byte 1, 0
    .else
        .byte copies, stride
    .endif
        .byte atColumn, atRow
    .ifblank ground
        .byte flags + 0
    .else
        .byte flags | ground
    .endif
        .addr picture
.endmacro

; A field is a place for a line of text.
.enum Style
        left    = 0
        centre  = 1
        right   = 2
        tall    = $80
.endenum
FIELD_SIZE      = 4
END_OF_LABELS   = $FF           ; see showLabels
.macro  field atColumn, atRow, width, style
        .byte atColumn, atRow, width, style
.endmacro

; Adds a zero-ended text to the line.
.macro  say text
        lday text
        jsr addText
.endmacro

; Shows the line in a field, in the colours in X.
.macro  showIn place
        lday place
        jsr showLine
.endmacro
