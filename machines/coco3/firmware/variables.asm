; The firmware's RAM. What programs are known to use is where Tandy's ROM has it.

legacyCursor    equ     $0088           ; the cursor's address in 32 columns
soundTone       equ     $008C
soundFrames     equ     $008D           ; a word
execAddress     equ     $009D
textMode        equ     $00E7           ; 0, 1 or 2 for 32, 40 or 80 columns
ramJumps        equ     $0100           ; SWI3, SWI2, SWI, NMI, IRQ and FIRQ
irqJump         equ     $010C
frameCount      equ     $0112
caseFlag        equ     $011A           ; 0 lets the keyboard type lower case
keyState        equ     $0152           ; for each column, a 0 for each key known to be down
joystickValues  equ     $015A           ; right x and y, left x and y
hooks           equ     $015E           ; jumps that a program may take over
closeHook       equ     $0176
lineHook        equ     $0182
hooksEnd        equ     $01A9
lineBuffer      equ     $02DD
LINE_LENGTH     equ     249
legacyScreen    equ     $0400
legacyScreenEnd equ     $0600
stackTop        equ     $7F30

; In the constant page, for 40 and 80 columns
cursorAddress   equ     $FE00           ; as if the screen were at $2000
cursorColumn    equ     $FE02
cursorRow       equ     $FE03
screenColumns   equ     $FE04
screenRows      equ     $FE05
screenEnd       equ     $FE06
textAttribute   equ     $FE08
constantJumps   equ     $FEEE
NOMINAL_SCREEN  equ     $2000
