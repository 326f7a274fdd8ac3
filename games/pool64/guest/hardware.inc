; The C64's registers that the game uses. It calls no firmware.

CPU_PORT        = $01
RAM_AND_IO      = $35

VIC_SPRITE_XY   = $D000
VIC_SPRITE_HIGH = $D010
VIC_CONTROL1    = $D011
VIC_RASTER      = $D012
VIC_SPRITES_ON  = $D015
VIC_CONTROL2    = $D016
VIC_SPRITE_TALL = $D017
VIC_MEMORY      = $D018
VIC_IRQ         = $D019
VIC_IRQ_MASK    = $D01A
VIC_BEHIND      = $D01B
VIC_MULTICOLOUR = $D01C
VIC_SPRITE_WIDE = $D01D
VIC_BORDER      = $D020
VIC_SPRITE_INK  = $D027
BITMAP_ON       = $3B           ; for VIC_CONTROL1
DISPLAY_OFF     = $2B
FORTY_COLUMNS   = $08           ; for VIC_CONTROL2
LOWER_BORDER    = 251           ; its first raster line

SID             = $D400
SID_FILTER      = $D417
SID_VOLUME      = $D418
SID_POT_X       = $D419         ; and then y

CIA1_PORT_A     = $DC00         ; joystick 2, the keyboard's rows and the choice of paddles
CIA1_PORT_B     = $DC01         ; joystick 1 and the keyboard's columns
PADDLES_1       = $7F           ; for port A; also the keyboard's row with 1, 2 and RUN/STOP
CIA1_OUTPUTS_A  = $DC02
CIA1_OUTPUTS_B  = $DC03
CIA1_TIMER_A    = $DC04
CIA1_IRQ        = $DC0D
CIA1_CONTROL_A  = $DC0E
CIA2_PORT_A     = $DD00
BANK_LINES      = $03           ; of that port; both high give the VIC the first bank
CIA2_OUTPUTS_A  = $DD02
CIA2_IRQ        = $DD0D

NMI_VECTOR      = $FFFA
IRQ_VECTOR      = $FFFE

.enum Stick
        up      = 1
        down    = 2
        left    = 4
        right   = 8
        fire    = 16
        moves   = 15
        all     = 31
.endenum

.enum Key                       ; as bits of keysPressed
        one     = $01
        swap    = $02           ; P
        two     = $08
        stop    = $80
.endenum

.enum
        BLACK
        WHITE
        RED
        CYAN
        PURPLE
        GREEN
        BLUE
        YELLOW
        ORANGE
        BROWN
        LIGHT_RED
        DARK_GREY
        GREY
        LIGHT_GREEN
        LIGHT_BLUE
        LIGHT_GREY
.endenum
