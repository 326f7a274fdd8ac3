; The VIC-20's hardware, as far as the game uses it.

SCREEN          = $1E00
COLOURS         = $9600
COLUMNS         = 22
ROWS            = 23

VIC_COLUMNS     = $9002
VIC_RASTER      = $9004         ; the line, halved
VIC_MEMORY      = $9005
VIC_VOICES      = $900A
VIC_VOLUME      = $900E
VIC_COLOURS     = $900F

VIA1_DIRECTION_A = $9113
VIA1_PORT_A     = $911F         ; the joystick, all but right
VIA2_PORT_B     = $9120         ; selects keyboard lines; bit 7 is also the joystick's right
VIA2_DIRECTION_B = $9122
VIA2_DIRECTION_A = $9123
VIA2_TIMER      = $9124
VIA2_PORT_A     = $912F         ; reads the keyboard

.enum
        BLACK
        WHITE
        RED
        CYAN
        PURPLE
        GREEN
        BLUE
        YELLOW
.endenum
INK_BITS        = $07           ; of a cell's colour

; Screen codes. Text is written in capitals, which this maps to codes 1 to 26.
REVERSED        = $80
SPACE           = 32
BLOCK           = SPACE | REVERSED
.repeat 26, letter
        .charmap $41 + letter, 1 + letter
.endrepeat
