; INPUT, READ and RESTORE. The text of the next item is at INBUFF + CIX.

item_end        = list_cursor   ; what ends a string besides EOL
wants_prompt    = line_number

run_input:
        jsr take_optional_channel
        sta wants_prompt        ; 0 for yes
        bcc @line
        inc cursor
@line:  lda wants_prompt
        bne @read
        lda #'?'
        jsr print_character
@read:  jsr read_record
        jsr check_status
@item:  lda #EOL
        jsr assign_item
        jsr at_statement_end
        bcs @done
        inc cursor
        ldy CIX
        inc CIX
        lda (INBUFF),y
        cmp #EOL
        beq @line
        bne @item
@done:  rts

; Stores the next item in the next variable. In: A = what ends a string.
assign_item:
        sta item_end
        pace ITEM
        jsr take_target
        bmi @string
        jsr AFP
        bcs @bad
        ldy CIX
        lda (INBUFF),y
        cmp #','
        beq @store
        cmp #EOL
        bne @bad
@store: jmp store_number
@bad:   fail ERROR_INPUT
@string:
        ldx #$FF
        ldy CIX
        dey
@character:
        inx
        iny
        lda (INBUFF),y
        cmp item_end
        beq @ended
        cmp #EOL
        bne @character
@ended: lda CIX
        sty CIX
        ldy INBUFF+1
        clc
        adc INBUFF
        bcc @made
        iny
@made:  jsr make_string
        jmp store_string

run_read:
        pace READ
        ldy #0                  ; READ is slower the further down the program it stands, by one search for its own line
        lda (STMCUR),y
        sta line_number
        iny
        lda (STMCUR),y
        sta line_number+1
        jsr find_line
        move_word line_number, DATALN
        jsr find_line
@line:  ldy #0
        lda (line),y
        sta DATALN
        iny
        lda (line),y
        sta DATALN+1
        bmi @exhausted
        iny
        lda (line),y
        sta scratch
        iny
@statement:
        cpy scratch
        bcs @next_line
        pace STATEMENT_SKIPPED
        lda (line),y
        tax
        iny
        lda (line),y
        cmp #TOKEN_DATA
        beq @data
        txa
        tay
        bne @statement
@next_line:
        pace LINE_SEARCHED
        lda #0
        sta DATAD
        jsr step_line
        jmp @line
@exhausted:
        fail ERROR_OUT_OF_DATA
@data:  ldx DATAD
        beq @item
@skip:  iny
        lda (line),y
        cmp #EOL
        beq @next_line
        pace DATA_SKIPPED
        cmp #','
        bne @skip
        dex
        bne @skip
@item:  iny
        sty CIX
        move_word INBUFF, line
        lda #','
        jsr assign_item
        inc DATAD
        jsr at_statement_end
        inc cursor
        bcs @done
        ldy CIX
        lda (line),y
        cmp #EOL
        bne @item
        beq @next_line
@done:  rts

run_restore:
        jsr at_statement_end
        bcs rewind_data
        jsr evaluate_line_number
        bcc set_data_line
rewind_data:
        lda #0
        tax
set_data_line:
        sta DATALN
        stx DATALN+1
        lda #0
        sta DATAD
        rts
