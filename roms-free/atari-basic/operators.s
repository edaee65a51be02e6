; Arithmetic, comparisons and logic: FR0 becomes FR0 op FR1.

add:    jsr FADD
        bcs overflow
        rts

subtract:
        jsr FSUB
        bcs overflow
        rts

multiply:
        jsr FMUL
        bcs overflow
        rts

divide: jsr FDIV
        bcs overflow
        rts

overflow:
        fail ERROR_OVERFLOW

negate: lda FR0
        beq @zero
        eor #$80
        sta FR0
@zero:  rts

LESS            = 1
EQUAL           = 2
GREATER         = 4

; What makes each comparison true, in token order.
true_orders:
        .byte LESS | EQUAL, LESS | GREATER, GREATER | EQUAL, LESS, GREATER, EQUAL

compare_numbers:
        pace COMPARE
        jsr subtract
        lda FR0
        beq are_equal
        bmi is_less
is_greater:
        lda #GREATER
        bne judge_order
is_less:
        lda #LESS
        bne judge_order
are_equal:
        lda #EQUAL
; In: A = the order found; `operator` = the comparison.
judge_order:
        ldx operator
        and true_orders,x
        jmp load_truth

compare_strings:
        lda operator
        sec
        sbc #FIRST_STRING_COMPARISON-FIRST_OPERATOR
        sta operator
        ldy #0
@next:  ldx #FR0
        jsr shorten_string
        ldx #FR1
        bcs @left_had_one
        jsr shorten_string
        bcc are_equal
        bcs is_less
@left_had_one:
        jsr shorten_string
        bcc is_greater
        lda (FR0+STRING_ADDRESS),y
        cmp (FR1+STRING_ADDRESS),y
        bcc is_less
        bne is_greater
        pace STRING_COMPARED
        iny
        bne @next
        inc FR0+STRING_ADDRESS+1
        inc FR1+STRING_ADDRESS+1
        jmp @next

; Takes one from the length of the string at X. Out: carry, or none if it was empty.
shorten_string:
        lda STRING_LENGTH,x
        bne @shorten
        clc
        lda STRING_LENGTH+1,x
        beq @done
        dec STRING_LENGTH+1,x
@shorten:
        dec STRING_LENGTH,x
        sec
@done:  rts

logical_not:
        lda FR0
        beq load_one
        bne load_zero

; As on the original it goes by the exponents' bits, so 0.5 AND 1 is false.
logical_and:
        lda FR0
        and FR1
        jmp load_truth

logical_or:
        lda FR0
        ora FR1
; FR0 becomes 0 if Z is set, and 1 if not.
load_truth:
        beq load_zero
load_one:
        lda #UNITS_EXPONENT
        ldx #1
        bne load_digits
load_zero:
        lda #0
        tax
; FR0 becomes the two digits in X with the exponent in A.
load_digits:
        sta FR0
        stx FR0+1
        lda #0
        sta FR0+2
        sta FR0+3
        sta FR0+4
        sta FR0+5
        rts
