; The prompt: a few of BASIC's commands, and the start and end of a program.

; Says what this is, and goes to the prompt.
; Does not return.
greet           ldx     #greeting
                jsr     printText

; Reads and carries out commands.
; Does not return.
prompt          lds     #stackTop
                andcc   #~IRQ_MASK
                ldx     #okText
                jsr     printText
line@           jsr     readLine
                bcs     line@
                ldu     #lineBuffer
                jsr     skipBlanks
                beq     line@
                ldx     #commands
command@        tfr     u,y
letter@         lda     ,x+
                beq     found@
                ldb     ,y+
                andb    #~('a-'A)
                pshs    b
                cmpa    ,s+
                beq     letter@
skip@           tst     ,x+
                bne     skip@
                leax    2,x
                tst     ,x
                bne     command@
                bra     refuse
found@          tfr     y,u
                jsr     [,x]
                bra     prompt

; Answers a line that makes no sense with the list of commands.
; Does not return.
refuse          ldx     #refusalText
                jsr     printText
                bra     prompt

command         macro
                fcn     "\1"
                fdb     \2
                endm
commands        command CLS,clsCommand
                command EXEC,execCommand
                command PEEK,peekCommand
                command POKE,pokeCommand
                command WIDTH,widthCommand
                fcb     0

; Each command takes the rest of its line at U, and may clobber anything.

; CLS: clears the screen.
clsCommand      jsr     needEnd
                jmp     clearScreen

; WIDTH 32, 40 or 80: chooses a text mode.
widthCommand    jsr     lastByte
                cmpb    #32
                beq     valid@
                cmpb    #40
                beq     valid@
                cmpb    #80
                bne     refuse
valid@          jmp     setWidth

; PEEK ADDRESS: prints a byte.
peekCommand     jsr     readNumber
                tfr     d,x
                jsr     needEnd
                clra
                ldb     ,x
                jsr     printNumber
                jmp     newLine

; POKE ADDRESS,VALUE: stores a byte.
pokeCommand     jsr     readNumber
                tfr     d,y
                jsr     skipBlanks
                cmpa    #',
                lbne    refuse
                leau    1,u
                jsr     lastByte
                stb     ,y
                rts

; EXEC [ADDRESS]: runs a program; without an address, the last one.
execCommand     jsr     skipBlanks
                bne     given@
                ldx     execAddress
                lbeq    refuse
                bra     runProgram
given@          jsr     readNumber
                tfr     d,x
                jsr     needEnd
                stx     execAddress

; Calls the program at execAddress, and when it returns offers to start it again.
; Does not return.
runProgram      lds     #stackTop
                andcc   #~BOTH_MASKS
                jsr     [execAddress]
programEnded    lds     #stackTop
                clra
                tfr     a,dp
                jsr     showText
                andcc   #~IRQ_MASK
                ldx     #againText
                jsr     printText
key@            jsr     waitKey
                cmpa    #KEY_ENTER
                beq     runProgram
                cmpa    #KEY_SPACE
                beq     runProgram
                cmpa    #KEY_BREAK
                bne     key@
                jmp     prompt

greeting        fcb     "PARLOR COLOR COMPUTER 3, 512K\r\r"
                fcb     "OPEN A PROGRAM, OR TYPE ONE OF\r"
                fcb     "WIDTH, CLS, PEEK, POKE, EXEC\r\r",0
okText          fcb     "OK\r",0
refusalText     fcb     "?THERE IS NO BASIC HERE, ONLY:\r"
                fcb     " WIDTH 32, 40 OR 80     CLS\r"
                fcb     " POKE ADDRESS,VALUE\r"
                fcb     " PEEK ADDRESS   EXEC ADDRESS\r",0
againText       fcb     "\rPRESS ENTER TO START IT AGAIN,\r"
                fcb     "OR BREAK FOR THE PROMPT.\r",0
