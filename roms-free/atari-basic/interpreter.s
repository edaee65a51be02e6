; The statement loop. An action returns to it, and jumps by changing STMCUR and next_statement.

line_finished:
        bit in_command
        bpl @next
        jmp ready
@next:  clc
        lda STMCUR
        adc line_length
        sta line
        lda STMCUR+1
        adc #0
        sta line+1
        pace LINE
; Runs from `line`, or ends if the program has no more.
run_from_line:
        ldy #1
        lda (line),y
        bmi end_program
        jsr enter_line
run_statements:
        ldx #$FF
        txs
@next:  lda BRKKEY              ; also where NEXT or RETURN comes back to the end of a line, as on the original
        beq break_pressed
        ldy next_statement
        cpy line_length
        bcs line_finished
        jsr run_statement
        jmp @next

run_statement:
        lda (STMCUR),y
        sta next_statement
        iny
        sty statement_at
        lda (STMCUR),y
        iny
        sty cursor
        ldy #0
        sty value_top
        sty channel
        cmp #TOKEN_BAD_LINE
        bcs run_bad_line
        asl
        tax
        lda statement_actions+1,x
        pha
        lda statement_actions,x
        pha
run_nothing:
        rts

run_bad_line:
        fail ERROR_BAD_LINE

break_pressed:
        lda #$FF
        sta BRKKEY
run_stop:
        jsr note_stop_line
        lda #MESSAGE_STOPPED
        jsr begin_report
        jmp finish_report

run_end:
        jsr note_stop_line
end_program:
        jsr silence_and_close_all
        jmp ready

run_run:
        jsr at_statement_end
        bcs @start
        jsr load_named_program
@start: jsr reset_for_run
        move_word line, STMTAB
        jmp run_from_line

; Goes on with the line after the one that stopped. In a program it does nothing.
run_cont:
        bit in_command
        bmi @resume
        rts
@resume:
        move_word line_number, STOPLN
        jsr find_line
        ldy #1
        lda (line),y
        bmi end_program
        jsr step_line
        jmp run_from_line

reset_for_run:
        pace RUN
        jsr run_clr
        jsr run_rad
        sta TRAPLN
        lda #$FF
        sta TRAPLN+1
silence_and_close_all:
        lda #0
        ldx #7
@voice: sta AUDF1,x
        dex
        bpl @voice
        jmp close_all

; Out: A = the next token, which is taken; the flags by A.
next_token:
        ldy cursor
        inc cursor
        lda (STMCUR),y
        rts

peek_token:
        ldy cursor
        lda (STMCUR),y
        rts

; Out: carry set if no more than the statement's last token is left.
at_statement_end:
        ldy cursor
        iny
        cpy next_statement
        rts
