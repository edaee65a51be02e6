; Entry points for machine code whose registers differ from those of our own routines. firmware.yaml pins them.

; Out: carry, unless BREAK is down.
entry_break:    call break_pressed
                ccf
                ret

; Loads the next file, and stops with a report before it can start itself.
load_and_stop:  ld bc,0
                call picture_off
                call tape_load
                fail REPORT_NONSENSE

; Ends the program with the listing in place of a report; the first forgets the variables too.
clear_and_list: call clear_variables
enter_listing:  ld sp,(ERR_SP)
                call clear_workspace
                jp list_and_edit

; Writes the byte at HL to tape. Keeps HL.
save_one_byte:  ld e,(hl)
                call tape_write_byte
                ret c
                jp break

; Prints A as a digit, and from 10 as a letter.
print_digit:    add a,CHAR_ZERO
                jp print_char

print_keeping_a:
                push af
                call print_code
                pop af
                ret

check_keeping_a:
                push af
                call check_room
                pop af
                ret

clear_keeping_de:
                push de
                call clear_printer_buffer
                pop de
                ret

print_end_of_row:
                ld a,NEWLINE
                jp print_char

; Prints D rows of the screen.
copy_rows:      ld hl,(D_FILE)
                inc hl
                ld b,d
                jp send_rows

; Out: BC = the spelling of token A; carry if a space goes before it.
spelling_of:    call find_spelling
                call space_before
                ld b,h
                ld c,l
                ret

; Removes the variables, whose first byte has just been made an END_MARK.
forget_variables:
                ld hl,(VARS)
                inc hl
                ld (E_LINE),hl
                jp end_workspace

; Report 4 unless BC bytes after HL are clear of the stack.
check_room_at:  add hl,bc
                jp c,out_of_memory
                sbc hl,sp
                ret c
                jp out_of_memory

; x y -> C = x, B = y.
pop_point:      call pop_sizes
                ld a,b
                ld b,c
                ld c,a
                ret

;; section at FONT
                include "font.generated.asm"

;; section at FONT_AGAIN
                include "font.generated.asm"

;; section at 0869h
                ld d,SCREEN_ROWS-LOWER_ROWS
                jp copy_rows            ; an entry point too

;; section at 0A2Ah
                jr whole_screen
                jp clear_rows           ; the bottom B rows
whole_screen:   jp paced_cls

; The entry points that lie too close together for the build to mirror them.
;; section at 2049h
                ld hl,(CH_ADD)
                inc hl
                jp 004Dh

;; section at 2869h
                ld d,SCREEN_ROWS-LOWER_ROWS
                jp copy_rows

;; section at 2A2Ah
                jr whole_mirrored
                jp clear_rows
whole_mirrored: jp paced_cls
