; Whole parts, powers, logarithms and roots. The argument is in FR0, and the result replaces it.

NEWTON_STEPS    = 7

function_abs:
        asl FR0
        lsr FR0
        rts

function_sgn:
        lda FR0
        beq @done
        and #$80
        ora #UNITS_EXPONENT
        ldx #1
        jmp load_digits
@done:  rts

function_int:
        lda FR0
        pha
        jsr truncate
        tax
        pla
        bpl @done
        txa
        beq @done
        call_with FLD1R, one
        jmp subtract
@done:  rts

; Drops the fraction. Out: A = 0 if there was none, and the flags by A; Y = the last two whole digits.
truncate:
        lda FR0
        and #$7F
        sec
        sbc #UNITS_EXPONENT
        bcc @below_one
        ldy #0
        cmp #NUMBER_SIZE-1
        tax
        tya
        bcs @done
        ldy FR0+1,x
        sty scratch
        ldy #0
@byte:  cpx #NUMBER_SIZE-2
        beq @dropped
        ora FR0+2,x
        sty FR0+2,x
        inx
        bne @byte
@dropped:
        ldy scratch
@done:  tax
        rts
@below_one:
        pace FRACTION_DROPPED
        ldy FR0
        jsr load_zero
        tya
        ldy #0
        tax
        rts

power:  lda FR1
        bne @nonzero
@one:   jmp load_one
@nonzero:
        ldx FR0
        bne @general
        tax
        bpl @done
        jmp value_error
@general:
        jsr swap_operands
        jsr push_value
        jsr truncate
        bne @by_logarithm
        jsr function_abs
        lda FR0
        cmp #UNITS_EXPONENT+2
        bcc whole_power
@by_logarithm:
        pace POWER
        jsr swap_operands
        jsr function_clog
        jsr pop_left
        jsr multiply
        lda FR0
        beq @one
        jsr EXP10
        bcc @done
        jmp overflow
@done:  rts

base            = PLYARG

; Squares and multiplies, so that the result is exact wherever it has the digits.
; In: FR0 = the size of the exponent, below 10000; FR1 = the base; the exponent itself on the value stack.
whole_power:
        jsr swap_operands
        call_with FST0R, base
        jsr swap_operands
        jsr to_word
        sta first
        stx first+1
        pace WHOLE_POWER
        lda base+1              ; the original is quicker with a power of ten
        ora base+2
        cmp #$01
        beq @paced
        cmp #$10
        beq @paced
        pace WHOLE_POWER_DIGITS
@paced: lda #16
        sta second
@leading_zero:
        dec second
        asl first
        rol first+1
        bcc @leading_zero
        call_with FLD0R, base
@bit:   dec second
        bmi @raised
        jsr FMOVE
        jsr multiply
        asl first
        rol first+1
        bcc @bit
        call_with FLD1R, base
        jsr multiply
        jmp @bit
@raised:
        jsr pop_left
        lda FR0
        bpl swap_operands
        jsr load_one
        jmp divide

swap_operands:
        ldx #NUMBER_SIZE-1
@byte:  lda FR0,x
        ldy FR1,x
        sta FR1,x
        sty FR0,x
        dex
        bpl @byte
        rts

function_exp:
        jsr EXP
        jmp check_domain

function_log:
        jsr check_logarithm
        jsr LOG
        jmp check_domain

function_clog:
        jsr check_logarithm
        jsr LOG10
check_domain:
        bcs refuse_number
        rts

refuse_number:
        jmp value_error

; The OS's logarithm of 1 need not be exactly 0, so for 1 this returns 0 in its caller's stead.
check_logarithm:
        lda FR0
        beq refuse_number
        bmi refuse_number
        ldx #NUMBER_SIZE-1
@byte:  lda FR0,x
        cmp one,x
        bne @done
        dex
        bpl @byte
        pla
        pla
        pace LOG_OF_ONE
        jmp load_zero
@done:  rts

square          = PLYARG
root            = FPSCR

; Newton's method. Adding half the correction, instead of averaging, lands exactly on the root of a perfect square.
function_sqr:
        lda FR0
        bmi refuse_number
        beq @done
        pace ROOT
        call_with FST0R, square
        lda #NEWTON_STEPS
        sta first
        lda FR0
        lsr
        ldx #$03
        bcc @guess
        ldx #$30
        clc
@guess: adc #UNITS_EXPONENT/2
        jsr load_digits
@step:  pace ROOT_STEP
        call_with FST0R, root
        jsr FMOVE
        call_with FLD0R, square
        jsr FDIV
        call_with FLD1R, root
        jsr FSUB
        lda FR0
        beq @add
        dec first
        beq @last
        call_with FLD1R, half
        jsr FMUL
        call_with FLD1R, root
        jsr FADD
        jmp @step
@last:  asl                     ; the root lies between the estimate and the quotient: take the smaller
        bcs @add
        jsr load_zero
@add:   call_with FLD1R, root
        jmp FADD
@done:  rts

one:    .byte $40, $01, $00, $00, $00, $00
half:   .byte $3F, $50, $00, $00, $00, $00
