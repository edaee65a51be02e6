; Floating point: FR0 = FR0 op FR1, cut off after ten digits, never rounded. Carry is set if it is out of range.

float_add:
        lda FR1
        and #POWER_BITS
        sta float_power
        lda FR0
        and #POWER_BITS
        sec
        sbc float_power
        bcs @ordered
        ldx #FLOAT_SIZE-1
@swap:  lda FR0,x
        ldy FR1,x
        sta FR1,x
        sty FR0,x
        dex
        bpl @swap
        bmi float_add
@ordered:
        beq @aligned
        cmp #5
        bcs float_normalise
        tay
@align: .repeat 4, index
        lda FR1+4-index
        sta FR1+5-index
        .endrepeat
        lda #0
        sta FR1+1
        pace ALIGN
        dey
        bne @align
@aligned:
        pace ADD
        sed
        ldx #5
        lda FR0
        eor FR1
        bmi subtract_digits
        clc
@add:   lda FR0,x
        adc FR1,x
        sta FR0,x
        dex
        bne @add
        bcc float_normalise
        ldy FR0
        lda #1
        sta FR0
        shift_fr0_right
        iny
        sty FR0
        ; falls through

; Drops leading zeros, and turns a number that is too small into 0. Out: carry set if it is too big.
float_normalise:
        cld
        ldy #5
        lda FR0
        beq @fine
@test:  lda FR0+1
        bne @range
        .repeat 4, index
        lda FR0+2+index
        sta FR0+1+index
        .endrepeat
        lda #0
        sta FR0+5
        dec FR0
        pace LEADING_ZERO
        dey
        bne @test
@zero:  jsr clear_fr0
@fine:  clc
        rts
@range: lda FR0
        and #POWER_BITS
        cmp #SMALLEST_POWER
        bcc @zero
        cmp #LARGEST_POWER+1
        rts

; The rest of an addition whose signs differ.
subtract_digits:
        sec
@digits:
        lda FR0,x
        sbc FR1,x
        sta FR0,x
        dex
        bne @digits
        bcs float_normalise
        ldx #5
        sec
@negate:
        lda #0
        sbc FR0,x
        sta FR0,x
        dex
        bne @negate
        lda FR0
        eor #SIGN
        sta FR0
        jmp float_normalise

;; section
; Long multiplication, from the last pair of FR0's digits to the first.
float_multiply:
        lda FR0
        beq @nothing
        lda FR1
        bne @powers
        jsr clear_fr0
@nothing:
        clc
        rts
@powers:
        jsr split_signs
        clc
        adc float_power
        sec
        sbc #FLOAT_BIAS-1
        bpl @start
        sec
        rts
@start: jsr prepare_long_work
        pace MULTIPLY
        ldx #5
@pair:  lda FRE,x
        and #$0F
        beq @tens
        tay
@add_one:
        clc
        six_bytes adc, FR0, FR1
        pace MULTIPLY_STEP
        dey
        bne @add_one
@tens:  lda FRE,x
        lsr
        lsr
        lsr
        lsr
        beq @next
        tay
@add_ten:
        clc
        six_bytes adc, FR0, FR2
        pace MULTIPLY_STEP
        dey
        bne @add_ten
@next:  dex
        beq finish_long_work
        shift_fr0_right
        lda #0
        sta FR0
        jmp @pair

; In: six pairs of digits in FR0, the first of which has the power in float_power.
finish_long_work:
        cld
        ldx float_power
        lda FR0
        beq @five_pairs
        shift_fr0_right
        inx
@five_pairs:
        dex
        bpl @sign
        ldx #1                  ; far too small: float_normalise makes it 0
@sign:  txa
        bne @store
        lda #1
@store: ora float_sign
        sta FR0
        jmp float_normalise

; Out: float_sign, the result's; A, FR0's power; float_power, FR1's.
split_signs:
        lda FR0
        eor FR1
        and #SIGN
        sta float_sign
        lda FR1
        and #POWER_BITS
        sta float_power
        lda FR0
        and #POWER_BITS
        rts

; In: A, the result's power. Out: FR0's digits in FRE, FR0 clear, FR1's digits times ten in FR2, decimal mode.
prepare_long_work:
        sta float_power
        ldy #0
        sty FR0
        sty FR1
        ldx #FLOAT_SIZE-1
@copy:  lda FR0,x
        sta FRE,x
        sty FR0,x
        lda FR1,x
        sta FR2,x
        dex
        bpl @copy
        ldx #4
@shift: asl FR2+5
        .repeat 5, index
        rol FR2+4-index
        .endrepeat
        dex
        bne @shift
        sed
        rts

;; section
; Adds to the quotient's pair at X for each time that the divisor goes into FRE.
.macro  divide_digit divisor, unit
        .local again, over
        ldy #10                 ; only a divisor that is no proper number goes ten times
again:  sec
        six_bytes sbc, FRE, divisor
        bcc over
        clc
        lda FR0,x
        adc #unit
        sta FR0,x
        pace DIVIDE_STEP
        dey
        bne again
over:   clc
        six_bytes adc, FRE, divisor
.endmacro

float_divide:
        lda FR1
        beq @error
        lda FR0
        bne @powers
        clc
        rts
@powers:
        jsr split_signs
        sec
        sbc float_power
        clc
        adc #FLOAT_BIAS
        bpl @start
@error: sec
        rts
@start: jsr prepare_long_work
        ldx #0
divide_pair:
        divide_digit FR2, $10
        divide_digit FR1, 1
        .repeat 5, index
        lda FRE+1+index
        sta FRE+index
        .endrepeat
        lda #0
        sta FRE+5
        pace DIVIDE_PAIR
        inx
        cpx #FLOAT_SIZE
        beq @done
        jmp divide_pair
@done:  jmp finish_long_work
