; PRINT, LPRINT and COPY.

cmd_lprint:     call choose_printer
cmd_print:      call at_end
                jr z,print_end
print_next:     cp CHAR_SEMICOLON
                jr z,print_separated
                cp CHAR_COMMA
                jr z,print_comma
                call print_item
                rst 18h
                cp CHAR_SEMICOLON
                jr z,print_separated
                cp CHAR_COMMA
                jr z,print_comma
print_end:      call end_of_statement
                jp print_code

print_comma:    call is_running
                call nz,next_zone
print_separated:
                rst 20h
                cp NEWLINE
                jr nz,print_next
                ret

choose_printer: call run_only
                set FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                ret

print_item:     pace PRINT_ITEM
                cp TOKEN_AT
                jr z,at_item
                cp TOKEN_TAB
                jr z,tab_item
                call expression
                call run_only
                call is_numeric
                jp nz,print_number
                call pop_value
; Prints the BC characters at DE.
print_text:     ld a,b
                or c
                ret z
                dec bc
                ld a,(de)
                inc de
                ld (X_PTR),de           ; a pointer that follows the text when the display file grows
                push bc
                bit 6,a
                jr nz,print_text_token
                call print_code
print_text_next:
                pop bc
                ld de,(X_PTR)
                jr print_text

print_text_token:
                cp TOKEN_QUOTE
                jr nz,print_text_spelt
                ld a,CHAR_QUOTE
print_text_spelt:
                call print_token
                jr print_text_next

at_item:        pace AT
                rst 20h
                call two_numbers
                call run_only
                call pop_sizes
                jp print_at

ZONE_WIDTH      equ 16

tab_item:       pace TAB
                call next_number
                call run_only
                call pop_byte
                and SCREEN_COLUMNS-1
                ld c,a
                jr tab_to

; A comma prints one space, and passes over the rest of its zone. At the end of a row it waits there.
next_zone:      pace COMMA
                xor a
                rst 10h
                call print_column
                ld c,ZONE_WIDTH
                cp ZONE_WIDTH+1
                jr c,tab_to
                ld c,SCREEN_COLUMNS
                bit FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                jp nz,printer_column
                ld a,SCREEN_ROWS
                sub (iy+S_POSN+1-SYSVARS)
                call row_address        ; for the time that the original takes
                ld hl,(DF_CC)
                ld a,NEWLINE
                ld b,a
                cpir
                dec hl
                ld (DF_CC),hl
                ld (iy+S_POSN-SYSVARS),ROW_END
                set FLAG_AFTER_SPACE,(iy+FLAGS-SYSVARS)
                ret

; Moves on to column C, in the next row if that is behind. It writes over nothing.
tab_to:         ld a,SCREEN_ROWS
                sub (iy+S_POSN+1-SYSVARS)
                ld b,a
                call print_column
                scf
                sbc a,c
                jr c,tab_row
                inc b
tab_row:        bit FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                jp nz,printer_column
                ld a,b
                cp SCREEN_ROWS
                jp nc,screen_full
                jp print_at

; Out: A = the column that comes next, from 0 to 32.
print_column:   ld a,ROW_START
                sub (iy+S_POSN-SYSVARS)
                bit FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                ret z
buffer_column:  ld a,(PR_CC)
                sub PRINTER_START
                and 7Fh
                ret

;; section
; Adds A to the printer's buffer.
buffer_cell:   push af
                call buffer_column
                cp SCREEN_COLUMNS
                call nc,printer_newline
                call buffer_column
                ld hl,PRBUFF
                add a,l
                ld l,a
                pop af
                ld (hl),a
                inc (iy+PR_CC-SYSVARS)
                ret

; Moves on to column C, in the next row if that is behind.
printer_column: push bc
                call buffer_column
                scf
                sbc a,c
                call nc,printer_newline
                pop bc
                ld a,PRINTER_START
                add a,c
                ld (PR_CC),a
                ret

printer_newline:
                call send_printer_buffer
                ret c
                jp break

; Out: carry, or none after BREAK.
send_printer_buffer:
                ld hl,PRBUFF
                ld b,1
                call send_rows
clear_printer_buffer:
                push af
                ld (iy+PR_CC-SYSVARS),PRINTER_START
                ld de,PRBUFF+SCREEN_COLUMNS
                ld a,NEWLINE
                ld (de),a
                dec de
                ld b,SCREEN_COLUMNS
                call blank_down
                pop af
                ret

cmd_copy:       call end_of_statement
copy_screen:    ld hl,(D_FILE)
                inc hl
                ld b,SCREEN_ROWS-LOWER_ROWS
                call send_rows
                ret c
                jp break

; Prints B rows from HL. Out: carry, or none after BREAK.
send_rows:      call picture_off
send_row:       push bc
                call printer_line
                pop bc
                jr nc,rows_sent
                djnz send_row
rows_sent:      push af
                call printer_stop
                call picture_restore
                pop af
                ret
