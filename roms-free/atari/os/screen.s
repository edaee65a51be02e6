; S:: single pixels and characters at the cursor, and the cursor itself.

; In: A, a colour or a character. Out: Y and N, the status.
screen_put:
        sta ATACHR
        jsr check_cursor
        bmi @done
        lda ATACHR
        cmp #CLEAR
        beq @clear
        cmp #EOL
        beq @eol
        jsr write_and_advance
        jmp @cursor
@clear: jsr clear_screen
        jmp @cursor
@eol:   jsr end_line
@cursor:
        lda DINDEX
        bne @picture
        jsr show_cursor
        jmp @status
@picture:
        jsr read_pixel          ; for a program that POKEs DINDEX back to text, where the cursor is now
        sta OLDCHR
        copy_word OLDADR, cell
        pace SCREEN_PUT
@status:
        lda ATACHR
        jmp check_break
@done:  rts

; Out: A, the colour or the character at the cursor; Y and N, the status.
screen_get:
        jsr check_cursor
        bmi @done
        jsr read_pixel
        jsr to_atascii
        sta ATACHR
        copy_word OLDADR, cell  ; as on the original, the next PRINT puts what was under the cursor here
        jsr advance_reading
        lda ATACHR
        jmp check_break
@done:  rts

write_and_advance:
@paused:
        lda SSFLAG
        bne @paused
        jsr remember_position
        lda ATACHR
        jsr to_screen_code
        jsr write_pixel
        jmp advance_writing

; DRAWTO starts from here.
remember_position:
        lda ROWCRS
        sta OLDROW
        copy_word OLDCOL, COLCRS
        rts

; Out: Y and N, OFF_SCREEN with the cursor sent home, or BREAK_PRESSED, or SUCCESS.
check_cursor:
        lda RMARGN
        cmp #TEXT_COLUMNS
        bcc @row
        lda #TEXT_COLUMNS-1
        sta RMARGN
@row:   load_mode
        lda ROWCRS
        cmp row_counts,x
        bcs off_screen
        jsr past_right_edge
        bcs off_screen
        jmp check_break
off_screen:
        jsr home_cursor
        ldy #OFF_SCREEN
        rts

; In: X, the mode. Out: carry set if the cursor is.
past_right_edge:
        lda COLCRS
        cmp widths_low,x
        lda COLCRS+1
        sbc widths_high,x
        rts

; These two convert A in the character modes, and leave a colour as it is.
to_screen_code:
        ldy #0
        beq convert
to_atascii:
        ldy #4
convert:
        sta scratch
        load_mode
        lda pixel_powers,x
        bne @colour
        lda scratch
        and #$60
        asl
        asl
        rol
        rol
        sty CHAR
        ora CHAR
        tay
        lda scratch
        and #$9F
        ora @quarters,y
        rts
@colour:
        lda scratch
        rts
@quarters:
        .byte $40, $00, $20, $60
        .byte $20, $40, $00, $60

;; section
; In: A, a row; X, the mode. Out: cell, the row's address.
locate_row:
        tay
        lda times_ten_low,y
        sta cell
        lda times_ten_high,y
        ldy row_bytes,x
        cpy #20
        bcc @add
        beq @twice
        asl cell
        rol
@twice: asl cell
        rol
@add:   tay
        clc
        lda cell
        adc SAVMSC
        sta cell
        tya
        adc SAVMSC+1
        sta cell+1
        rts

; Out: cell, the byte under the cursor; DMASK, its pixel's bits; pixel_shift, how many bits lie to their right; Y = 0.
locate_cursor:
        load_mode
        lda ROWCRS
        jsr locate_row
        ldy pixel_powers,x
        bne @packed
        sty pixel_shift
        lda #$FF
        sta DMASK
        lda COLCRS
        jmp @add
@packed:
        lda COLCRS
        eor #$FF
        and @pixels_less_one,y
        ldx @bit_powers,y
        beq @shift
@widen: asl
        dex
        bne @widen
@shift: sta pixel_shift
        tax
        lda @masks,y
        jsr shift_left
        sta DMASK
        lda COLCRS+1
        lsr
        lda COLCRS
        dey
        ror
@halve: dey
        bmi @add
        lsr
        bpl @halve
@add:   clc
        adc cell
        sta cell
        bcc @done
        inc cell+1
@done:  ldy #0
        rts
@pixels_less_one:
        .byte 0, 1, 3, 7
@bit_powers:
        .byte 3, 2, 1, 0
@masks: .byte $FF, $0F, $03, $01

; Shifts A by X bits.
shift_left:
        dex
        bmi @done
@bit:   asl
        dex
        bpl @bit
@done:  rts

; In: A, a colour or a screen code.
write_pixel:
        sta CHAR
        jsr locate_cursor
        lda CHAR
        ldx pixel_shift
        jsr shift_left
        eor (cell),y
        and DMASK
        eor (cell),y
        sta (cell),y
        rts

; Out: A and Z, a colour or a screen code.
read_pixel:
        jsr locate_cursor
        lda (cell),y
        and DMASK
        ldx pixel_shift
        beq @done
@bit:   lsr
        dex
        bne @bit
@done:  cmp #0
        rts

hide_cursor:
        lda DINDEX
        bne @done
        tay
        lda OLDCHR
        sta (OLDADR),y
@done:  rts

show_cursor:
        jsr read_pixel
        sta OLDCHR
        ldx CRSINH
        bne @noted
        eor #INVERSE
        sta (cell),y
        pace CURSOR
@noted: copy_word OLDADR, cell
        rts

;; section
; Steps right. Out: carry set if that left the row, whose start the cursor is then at.
step_right:
        increment_word COLCRS
        load_mode
        bne @graphics
        lda RMARGN
        cmp COLCRS
        bcc @wrap
        clc
        rts
@graphics:
        jsr past_right_edge
        bcc @done
@wrap:  jsr carriage_return
        sec
@done:  rts

advance_reading:
        inc LOGCOL
        jsr step_right
        bcc @done
        inc ROWCRS
        jmp find_logical_column
@done:  rts

advance_writing:
        lda DINDEX
        bne advance_reading
        inc LOGCOL
        jsr step_right
        bcc @done
        jsr continue_line
        jmp find_logical_column
@done:  rts

end_line:
        jsr carriage_return
        lda DINDEX
        beq @text
        inc ROWCRS
        rts
@text:  jsr next_row
        jmp find_logical_column

;; section
times_ten_low:
        .repeat MOST_ROWS, row
        .byte <(10*row)
        .endrepeat
times_ten_high:
        .repeat MOST_ROWS, row
        .byte >(10*row)
        .endrepeat

;; section
; Writes ATACHR at the cursor, which stays where it is.
plot_character:
        lda ATACHR
        jsr to_screen_code
        jmp write_pixel
