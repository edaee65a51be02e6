; S:'s special commands: a line from the last point plotted to the cursor, and the same with a fill to its right.

; In: ATACHR, the line's colour; FILDAT, the fill's. Out: Y and N, the status.
screen_special:
        lda ICCOMZ
        sec
        sbc #DRAW_LINE
        cmp #FILL_AREA - DRAW_LINE + 1
        bcc @draw
        ldy #BAD_COMMAND
        rts
@draw:  sta FILFLG
        lda ATACHR
        jsr to_screen_code
        sta line_colour
        jsr measure_line
        lda OLDROW
        sta ROWCRS
        copy_word COLCRS, OLDCOL
@point: lda steps_left
        ora steps_left+1
        beq @done
        decrement_word steps_left
        jsr step_along_line
        jsr check_cursor
        bmi @failed
        jsr remember_position
        lda line_colour
        jsr write_pixel
        ldx DMASK               ; FFh in the character modes
        inx
        bne @drawn
        pace LINE_CHARACTER
@drawn: lda FILFLG
        beq @point
        jsr fill_rightwards
        jmp @point
@done:  copy_word OLDADR, cell
        jmp succeed
@failed:
        rts

; Sets the spans, directions and errors of the line from OLDROW and OLDCOL to the cursor.
measure_line:
        ldx #1
        sec
        lda ROWCRS
        sta NEWROW
        sbc OLDROW
        bcs @down
        ldx #$FF
        eor #$FF
        adc #1
@down:  stx ROWINC
        sta row_span
        copy_word NEWCOL, COLCRS
        ldx #1
        sec
        lda COLCRS
        sbc OLDCOL
        sta column_span
        lda COLCRS+1
        sbc OLDCOL+1
        bcs @right
        ldx #$FF
        sec
        lda OLDCOL
        sbc COLCRS
        sta column_span
        lda OLDCOL+1
        sbc COLCRS+1
@right: sta column_span+1
        stx COLINC
        ldx #0
        stx row_error+1
        stx column_error+1
        ldy column_span
        cmp #0
        bne @wide
        cpy row_span
        bcs @wide
        ldy row_span
        jsr @set_length
        sta column_error
        stx row_error
        rts
@wide:  jsr @set_length
        sta row_error
        stx column_error
        rts
; In: A high and Y low. Out: A, half of it.
@set_length:
        sta line_length+1
        sta steps_left+1
        sty line_length
        sty steps_left
        lsr
        tya
        ror
        rts

step_along_line:
        ldx #row_error
        lda row_span
        ldy #0
        jsr accumulate
        bcc @column
        clc
        lda ROWCRS
        adc ROWINC
        sta ROWCRS
@column:
        ldx #column_error
        lda column_span
        ldy column_span+1
        jsr accumulate
        bcc @done
        bit COLINC
        bmi @left
        increment_word COLCRS
        rts
@left:  decrement_word COLCRS
@done:  rts

; Adds Y (high) and A (low) to the error at X. Out: carry set if it reached the line's length, which is taken off.
accumulate:
        clc
        adc 0,x
        sta 0,x
        tya
        adc 1,x
        sta 1,x
        lda 0,x
        sec
        sbc line_length
        tay
        lda 1,x
        sbc line_length+1
        bcc @done
        sta 1,x
        sty 0,x
@done:  rts

; Colours the background to the right of the cursor, round the edge if need be, up to the next pixel that is set.
fill_rightwards:
        lda FILDAT
        jsr to_screen_code
        sta carried_code
        copy_word saved_cursor+1, COLCRS
@pixel: jsr step_right
        jsr read_pixel
        bne @done
        jsr remember_position
        lda carried_code
        jsr write_pixel
        pace FILL_POINT
        ldx DMASK
        inx
        bne @filled
        pace FILL_CHARACTER
@filled:
        lda COLCRS
        cmp saved_cursor+1
        bne @pixel
        lda COLCRS+1
        cmp saved_cursor+2
        bne @pixel
@done:  copy_word COLCRS, saved_cursor+1
        rts
