; Jumps, subroutines and loops. Frames name lines by number, so that the program can be edited under them.

loop_token      = target_token

run_if: jsr evaluate
        lda FR0
        beq @false
        inc cursor
        jsr at_statement_end
        bcc run_goto
        rts
@false: lda line_length
        sta next_statement
        rts

run_gosub:
        pace GOSUB
        jsr push_gosub_frame
run_goto:
        pace GOTO
        jsr evaluate_line_number
go_to_line:
        jsr find_line
        bne @missing
        jmp enter_line
@missing:
        fail ERROR_NO_SUCH_LINE

run_on:
        pace ON
        jsr evaluate_byte
        beq @none
        sta target
        jsr next_token
        sta target_token
@choice:
        dec target
        beq @chosen
        jsr evaluate_line_number
        jsr at_statement_end
        inc cursor
        bcc @choice
@none:  rts
@chosen:
        lda target_token
        cmp #TOKEN_ON_GOSUB
        beq run_gosub
        bne run_goto

push_gosub_frame:
        lda #0
; Pushes the tail of a frame for this statement. In: A = a loop's variable, or 0.
push_frame_tail:
        pha
        lda #FRAME_TAIL
        ldx #BASIC_TOP
        jsr grow_before
        pla
        ldy #0
        sta (gap),y
@line:  lda (STMCUR),y
        iny
        sta (gap),y
        cpy #2
        bne @line
        iny
        lda statement_at
        sta (gap),y
        rts

run_return:
        pace RETURN
        jsr pop_frame
        bcs @popped
        fail ERROR_RETURN_WITHOUT_GOSUB
@popped:
        bne run_return
; Goes on after the statement that pushed the frame last read, if it is still there.
resume_after_frame:
        jsr find_line
        bne @deleted
        ldy scratch
        lda (line),y
        cmp #TOKEN_FOR
        beq @resume
        cmp #TOKEN_GOSUB
        beq @resume
        cmp #TOKEN_ON
        bne @deleted
@resume:
        jsr enter_line
        ldy scratch
        dey
        lda (line),y
        sta next_statement
        rts
@deleted:
        fail ERROR_CALLER_DELETED

; Removes the top frame, and answers like previous_frame.
pop_frame:
        jsr top_frame
; Removes the frames from `frame` up. Keeps the carry, and sets the flags by X.
drop_frames:
        move_word BASIC_TOP, frame
        jsr publish_top
        txa
        rts

top_frame:
        move_word frame, BASIC_TOP
; Moves `frame` down to the start of the frame below it.
; Out: carry clear if there is none; else X = its variable or 0, line_number, and `scratch` = its statement.
previous_frame:
        lda RUNSTK
        cmp frame
        lda RUNSTK+1
        sbc frame+1
        bcs @none
        lda #FRAME_TAIL
        jsr lower_frame
        ldy #FRAME_TAIL-1
        lda (frame),y
        sta scratch
        dey
        lda (frame),y
        sta line_number+1
        dey
        lda (frame),y
        sta line_number
        dey
        lda (frame),y
        tax
        beq @found
        lda #LOOP_NUMBERS
        jsr lower_frame
@found: sec
        rts
@none:  clc
        rts

lower_frame:
        eor #$FF
        sec
        adc frame
        sta frame
        bcs @done
        dec frame+1
@done:  rts

run_for:
        pace FOR
        jsr peek_token
        pha
        jsr run_let
        pla
        sta loop_token
        jsr top_frame           ; a loop of the same variable in this subroutine ends, with those inside it
@search:
        bcc @push
        pace FRAME
        txa
        beq @push
        cmp loop_token
        beq @restart
        jsr previous_frame
        jmp @search
@restart:
        jsr drop_frames
@push:  jsr evaluate_next
        jsr push_value
        jsr load_one
        jsr at_statement_end
        bcs @store
        jsr evaluate_next
@store: jsr pop_left
        lda #LOOP_NUMBERS
        ldx #BASIC_TOP
        jsr grow_before
        ldy #LOOP_NUMBERS-1
@step:  lda FR1-NUMBER_SIZE,y
        sta (gap),y
        dey
        cpy #NUMBER_SIZE
        bcs @step
@limit: lda FR0,y
        sta (gap),y
        dey
        bpl @limit
        lda loop_token
        jmp push_frame_tail

run_next:
        pace NEXT
        jsr next_token
        sta loop_token
@search:
        jsr pop_frame
        bcc @no_loop
        beq @no_loop
        cmp loop_token
        bne @search
        jsr find_variable
        jsr target_variable
        jsr load_variable
        ldy #LOOP_NUMBERS-1
        jsr load_loop_number
        pha
        jsr add
        jsr store_number
        ldy #NUMBER_SIZE-1
        jsr load_loop_number
        jsr subtract
        pla
        ldx FR0
        beq @again
        eor FR0                 ; past the limit, the difference has the sign of the step
        bmi @again
        rts
@again: lda #LOOP_NUMBERS+FRAME_TAIL
        sta gap_size
        lda #0
        sta gap_size+1
        ldx #BASIC_TOP
        jsr move_pointers
        jmp resume_after_frame
@no_loop:
        fail ERROR_NEXT_WITHOUT_FOR

; Loads FR1 with the number that ends at offset Y of the frame. Out: A = its sign and exponent.
load_loop_number:
        ldx #NUMBER_SIZE-1
@byte:  lda (frame),y
        sta FR1,x
        dey
        dex
        bpl @byte
        rts
