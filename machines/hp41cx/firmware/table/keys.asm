; What each key means. Functions stand here by their codes in table/standard.asm.

; A key's words in the five tables. Its hardware code is their index.
key macro hardware, code, plain, shifted, alpha, shiftedAlpha
        org PLAIN_KEYS + \hardware
        dw \plain
        org SHIFTED_KEYS + \hardware
        dw \shifted
        org ALPHA_KEYS + \hardware
        dw \alpha
        org SHIFTED_ALPHA_KEYS + \hardware
        dw \shiftedAlpha
        org KEY_CODES + \hardware
        dw \code
        endm

        key $18, $01, KEY_ON,       KEY_CLOCK,    KEY_ON,       KEY_CLOCK
        key $C6, $02, KEY_USER,     KEY_USER,     KEY_USER,     KEY_USER
        key $C5, $03, KEY_PRGM,     KEY_PRGM,     KEY_PRGM,     KEY_PRGM
        key $C4, $04, KEY_ALPHA,    KEY_ALPHA,    KEY_ALPHA,    KEY_ALPHA

        key $10, $11, FUNCTION|$47, FUNCTION|$48, 'A',          'a'
        key $30, $12, FUNCTION|$60, FUNCTION|$53, 'B',          'b'
        key $70, $13, FUNCTION|$52, FUNCTION|$51, 'C',          'c'
        key $80, $14, FUNCTION|$56, FUNCTION|$57, 'D',          'd'
        key $C0, $15, FUNCTION|$50, FUNCTION|$55, 'E',          'e'

        key $11, $21, FUNCTION|$71, FUNCTION|$70, 'F',          CHAR_SIGMA
        key $31, $22, FUNCTION|$75, FUNCTION|$4C, 'G',          '%'
        key $71, $23, FUNCTION|$59, FUNCTION|$5C, 'H',          CHAR_UNEQUAL
        key $81, $24, FUNCTION|$5A, FUNCTION|$5D, 'I',          '<'
        key $C1, $25, FUNCTION|$5B, FUNCTION|$5E, 'J',          '>'

        key $12, $31, KEY_SHIFT,    KEY_SHIFT,    KEY_SHIFT,    KEY_SHIFT
        key $32, $32, FUNCTION|$E0, FUNCTION|$0F, 'K',          KEY_APPEND
        key $72, $33, FUNCTION|$91, FUNCTION|$CF, 'L',          FUNCTION|$9A
        key $82, $34, FUNCTION|$90, FUNCTION|$D0, 'M',          FUNCTION|$9B
        key $C2, $35, FUNCTION|$08, FUNCTION|$07, FUNCTION|$08, FUNCTION|$07

        key $13, $41, FUNCTION|$83, FUNCTION|$00, 'N',          '^'
        key $73, $42, BYTE_MINUS,   FUNCTION|$96, 'O',          CHAR_ANGLE
        key $83, $43, BYTE_EEX,     FUNCTION|$85, 'P',          '$'
        key $C3, $44, KEY_BACK,     FUNCTION|$77, KEY_BACK,     FUNCTION|$87

        key $14, $51, FUNCTION|$41, FUNCTION|$78, 'Q',          '-'
        key $34, $52, BYTE_DIGIT+7, FUNCTION|$A8, 'R',          '7'
        key $74, $53, BYTE_DIGIT+8, FUNCTION|$A9, 'S',          '8'
        key $84, $54, BYTE_DIGIT+9, FUNCTION|$AC, 'T',          '9'

        key $15, $61, FUNCTION|$40, FUNCTION|$46, 'U',          '+'
        key $35, $62, BYTE_DIGIT+4, FUNCTION|$86, 'V',          '4'
        key $75, $63, BYTE_DIGIT+5, FUNCTION|$4E, 'W',          '5'
        key $85, $64, BYTE_DIGIT+6, FUNCTION|$4F, 'X',          '6'

        key $16, $71, FUNCTION|$42, FUNCTION|$45, 'Y',          '*'
        key $36, $72, BYTE_DIGIT+1, FUNCTION|$9C, 'Z',          '1'
        key $76, $73, BYTE_DIGIT+2, FUNCTION|$9D, '=',          '2'
        key $86, $74, BYTE_DIGIT+3, FUNCTION|$9E, '?',          '3'

        key $17, $81, FUNCTION|$43, FUNCTION|$67, ':',          '/'
        key $37, $82, BYTE_DIGIT,   FUNCTION|$72, ' ',          '0'
        key $77, $83, BYTE_POINT,   FUNCTION|$76, ',',          '.'
        key $87, $84, KEY_RUN,      FUNCTION|$98, KEY_RUN,      FUNCTION|$7E
