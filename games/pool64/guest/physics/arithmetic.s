; Multiplication by quarter squares: ab = f(a + b) - f(a - b), where f(n) = n * n / 4.

        .include "guest/game.inc"
        .export buildTables, scaleValue, negateValue, squareLow, squareHigh

        .zeropage
value:          .res 3          ; signed
sumLow:         .res 2          ; pointers into the tables, offset by the factor
sumHigh:        .res 2
differenceLow:  .res 2
differenceHigh: .res 2

        .segment "TABLES"
quarterLow:     .res 512        ; f(n)
quarterHigh:    .res 512
mirrorLow:      .res 512        ; f(n - 255)
mirrorHigh:     .res 512
squareLow:      .res 256        ; n * n
squareHigh:     .res 256

        .code

; Fills the tables. Call it once before any physics.
; Clobbers A, X, Y.
.proc buildTables
        ldx #0
        stx quarterLow
        stx quarterHigh
        inx
lower:  txa                     ; f(n) = f(n - 1) + n / 2
        lsr
        clc
        adc quarterLow - 1,x
        sta quarterLow,x
        lda quarterHigh - 1,x
        adc #0
        sta quarterHigh,x
        inx
        bne lower
upper:  txa
        sec
        ror
        clc
        adc quarterLow + 255,x
        sta quarterLow + 256,x
        lda quarterHigh + 255,x
        adc #0
        sta quarterHigh + 256,x
        inx
        bne upper

        ldy #255
mirror: lda quarterLow,x
        sta mirrorLow,y
        sta mirrorLow + 255,x
        lda quarterHigh,x
        sta mirrorHigh,y
        sta mirrorHigh + 255,x
        dey
        inx
        bne mirror

square: txa                     ; n * n = f(2n)
        asl
        tay
        lda quarterLow,y
        sta squareLow,x
        lda quarterHigh,y
        sta squareHigh,x
        lda quarterLow + 256,y
        sta squareLow + 128,x
        lda quarterHigh + 256,y
        sta squareHigh + 128,x
        inx
        bpl square

        lda #>quarterLow
        sta sumLow + 1
        lda #>quarterHigh
        sta sumHigh + 1
        lda #>mirrorLow
        sta differenceLow + 1
        lda #>mirrorHigh
        sta differenceHigh + 1
        rts
.endproc

; Multiplies a byte of the value by the factor, leaving the product's high byte in its place and the low byte in X.
.macro  multiplyByte index
        ldy value + index
        sec
        lda (sumLow),y
        sbc (differenceLow),y
        tax
        lda (sumHigh),y
        sbc (differenceHigh),y
        sta value + index
.endmacro

; Multiplies the value by a fraction.
; In: value; A = the fraction, in 256ths. Out: value. Clobbers A, X, Y.
.proc scaleValue
        sta sumLow
        sta sumHigh
        eor #$FF
        sta differenceLow
        sta differenceHigh
        multiplyByte 0
    .repeat 2, below
        multiplyByte below + 1
        txa
        clc
        adc value + below
        sta value + below
        bcc :+
        inc value + below + 1
:
    .endrepeat
        tya
        bpl done
        lda value + 2           ; a negative value was read as 2^24 too large
        sec
        sbc sumLow
        sta value + 2
done:   rts
.endproc

; Changes the sign of the value.
; In, out: value. Clobbers A.
.proc negateValue
        sec
    .repeat 3, index
        lda #0
        sbc value + index
        sta value + index
    .endrepeat
        rts
.endproc
