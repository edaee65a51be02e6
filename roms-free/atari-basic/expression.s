; Evaluates expressions by precedence climbing. The result is in FR0; left operands wait on the value stack at LOMEM.

; Steps over a comma, bracket or other separator first.
evaluate_next:
        inc cursor
evaluate:
        pace EXPRESSION
evaluate_inner:
        lda #0
; Stops at the first operator that binds no tighter than A.
evaluate_above:
        pha
        jsr evaluate_operand
@operator:
        ldy cursor
        lda (STMCUR),y
        tay
        pla
        cpy #FIRST_OPERATOR
        bcc @done
        cmp operator_bindings-FIRST_OPERATOR,y
        bcs @done
        pha
        tya
        pha
        inc cursor
        jsr push_value
        pla
        pha
        tay
        lda operator_bindings-FIRST_OPERATOR,y
        jsr evaluate_above
        jsr pop_left
        pace OPERATOR
        pla
        jsr apply
        jmp @operator
@done:  rts

evaluate_operand:
        lsr is_string
        jsr next_token
        bpl @not_variable
        jmp evaluate_variable
@not_variable:
        cmp #TOKEN_STRING
        bcc number_constant
        beq string_constant
        pha
        cmp #TOKEN_OPEN
        beq @bracket
        cmp #FIRST_FUNCTION
        bcs @function
        pace PREFIX
        lda #BINDS_PREFIX
        jsr evaluate_above
        jmp @apply
@function:
        pace FUNCTION
        inc cursor
@bracket:
        pace BRACKET
        jsr evaluate_inner
        inc cursor
@apply: pla
; Applies the operator or function in A to FR0, and to FR1 if it is binary.
apply:  lsr is_string
        sec
        sbc #FIRST_OPERATOR
        cmp #LAST_FUNCTION+1-FIRST_OPERATOR
        bcs @garbage
        sta operator
        asl
        tax
        lda operator_actions+1,x
        pha
        lda operator_actions,x
        pha
        rts
@garbage:
        jmp run_bad_line

number_constant:
        pace NUMBER
        ldx #0
@byte:  iny
        lda (STMCUR),y
        sta FR0,x
        inx
        cpx #NUMBER_SIZE
        bne @byte
        iny
        sty cursor
        rts

string_constant:
        jsr next_token
        tax
        clc
        adc cursor
        ldy cursor
        sta cursor
        tya
        clc
        adc STMCUR
        ldy STMCUR+1
        bcc make_string
        iny
; In: A (low) and Y = the address, X = the length.
make_string:
        sta FR0+STRING_ADDRESS
        sty FR0+STRING_ADDRESS+1
        stx FR0+STRING_LENGTH
        lda #0
        sta FR0+STRING_LENGTH+1
mark_string:
        lda #$80
        sta is_string
        rts

push_value:
        ldy value_top
        cpy #256-NUMBER_SIZE
        bcs @full
    .repeat NUMBER_SIZE, index
        lda FR0+index
        sta (LOMEM),y
        iny
    .endrepeat
        sty value_top
        rts
@full:  fail ERROR_TOO_COMPLEX

; Moves FR0 to FR1, and pops FR0.
pop_left:
        ldy value_top
    .repeat NUMBER_SIZE, index
        lda FR0+NUMBER_SIZE-1-index
        sta FR1+NUMBER_SIZE-1-index
        dey
        lda (LOMEM),y
        sta FR0+NUMBER_SIZE-1-index
    .endrepeat
        sty value_top
        rts

evaluate_next_word:
        inc cursor
evaluate_word:
        jsr evaluate
; Rounds FR0. Out: A (low) and X, also in FR0's first two bytes; the flags by X.
to_word:
        lda FR0
        bmi value_error
        jsr FPI
        bcs value_error
        lda FR0
        ldx FR0+1
        rts

evaluate_next_byte:
        inc cursor
evaluate_byte:
        jsr evaluate
; Out: A, and the flags by it.
to_byte:
        jsr to_word
        bne value_error
        tax
        rts

value_error:
        fail ERROR_VALUE

; Out: line_number.
evaluate_line_number:
        jsr evaluate_word
        bmi @too_high
        sta line_number
        stx line_number+1
        rts
@too_high:
        fail ERROR_LINE_NUMBER

byte_to_number:
        ldx #0
; In: A (low) and X.
word_to_number:
        sta FR0
        stx FR0+1
        jmp IFP
