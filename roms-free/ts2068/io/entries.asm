; Entry points of input and output that only machine code uses, where the registers differ from our own routines'.

; Scrolls the upper screen without a question.
;; section at SCROLL_NOW_ENTRY
                nop
                nop
                jp scroll_at_once

;; section at SHOW_LINE_ENTRY
                ret
                nop
                jp show_edit_line

;; section at BYTE_ADDRESS_ENTRY
                nop
                jp byte_address

;; section
scroll_at_once: call scroll_screen
; The rest of that, for a program that has moved the rows itself.
after_scroll:   ld a,ROWS-1
                sub (iy+DF_SZ-SYSVARS)
                jp recolour_row

;; section
; Prints text A of the table at DE, which starts with a byte that has LAST_BIT.
print_later_message: inc a
                jp print_message

;; section
; Out: DE = that text.
find_later_message: inc a
                jp find_text

;; section
clear_keeping_b:
                push bc
                call clear_bottom_rows
                pop af
                ld b,a
                ld c,COLUMN_ZERO
                ret

;; section
; Out: HL = the first byte of row 24 - B.
address_of_row: ld a,ROW_ZERO
                sub b
                jp row_address

;; section
; Moves the print position to row B, column C.
print_at_bc:    ld d,b
                ld e,c
                jp put_at

;; section
; For print routines of a program's own, which keep the position in BC and its cell in HL.
; This prints character A there; the next, the eight bytes at DE. Both give the new position.
put_at_cell:    push af
                call store_position
                pop af
                call put_printable
                jr fetch_position
put_glyph_at_cell:
                call store_position
                ex de,hl
                call put_glyph
fetch_position: push af
                call get_position
                pop hl
                ld a,h
                ld hl,(PR_CC)
                ret c
                ld hl,(DF_CC)
                ret z
                ld hl,(DF_CCL)
                ret

; Prints token A.
put_token:      sub TOKEN_RND
                call print_keyword
                jr fetch_position

;; section
; Moves to position BC, scrolling if need be.
scroll_to_position:
                call reach_row
                jp set_position

;; section
; Grows the lower screen until it has row 24 - A, which pushes the upper screen's print position up.
grow_to_row:    ld b,a
                set TV_LOWER,(iy+TV_FLAG-SYSVARS)
                call reach_row
                res TV_LOWER,(iy+TV_FLAG-SYSVARS)
                ret

;; section
; Notes control code A in TVDATA, and goes on as divert_channel.
note_control:   ld (TVDATA),a
                jp divert_channel

;; section
; Draws block graphic B in the first eight bytes of MEMBOT. Keeps DE.
build_block:    ld hl,MEMBOT
                ld a,b
                call block_half
block_half:     push de
                push hl
                call half_block
                pop hl
                rrca
                rrca
                ld b,4
block_row:      ld (hl),d
                inc hl
                djnz block_row
                pop de
                ret

;; section
; Obeys the colour control A with operand D; INK with carry, else PAPER; FLASH with carry, else BRIGHT.
put_ink_or_paper:
                ld a,CODE_PAPER
                db SKIP_TWO_HL
put_flash_or_bright:
                ld a,CODE_FLASH+1
                sbc a,0
put_colour:     ld e,d
                jp apply_colour

;; section
; These set the flags for channel K, S or P, and leave the current channel as it is.
select_k:       ld a,'K'
                db SKIP_TWO_HL
select_s:       ld a,'S'
                db SKIP_TWO_HL
select_p:       ld a,'P'
                jp select_letter

;; section
; Z if the current channel is K.
is_keyboard:    ld hl,(CURCHL)
                ld a,CHANNEL_LETTER
                call table_entry
                cp 'K'
                ret

;; section
; Opens the lower screen at its bottom row.
open_bottom_row: call open_lower
                ld b,ROW_ZERO-1
                jp start_row

;; section
; Prints BC, or 0 if it is negative. Keeps DE and HL.
print_positive: bit 7,b
                jr nz,print_zero
                push de
                push hl
                call print_bc
                pop hl
                pop de
                ret
print_zero:     xor a
; Prints A as a digit.
print_digit:    add a,CHAR_ZERO
                jp print_char

;; section
NO_PADDING      equ 0FFh

; Prints the digit of HL that -BC gives, and leaves the rest in HL. In place of a leading zero it prints E, unless that
; is NO_PADDING. Out: E = '0' once a digit is printed.
print_place:    xor a
place_count:    inc a
                add hl,bc
                jr c,place_count
                sbc hl,bc
                dec a
                jr z,place_empty
                ld e,CHAR_ZERO
                jp print_digit
place_empty:    ld a,e
                inc a
                ret z
                dec a
                jp print_char

;; section
; Prints HL in four places, padded with E. It is jumped to, with DE and HL on the stack.
print_places:   ld bc,-1000
                call print_place
                ld bc,-100
                call print_place
                ld c,-10
                call print_place
                ld a,l
                pop hl
                pop de
                jp print_digit

;; section
; Prints the items at CH_ADD, as PRINT does; a bracket may end them.
print_sequence: call print_items
                ret nc
                cp CHAR_CLOSE
                ret z
                jp print_enter

;; section
print_one_item: rst 18h
                jp print_item

;; section
; Asks "scroll?", and scrolls.
ask_and_scroll: ld (iy+SCR_CT-SYSVARS),1
                ld a,(DF_SZ)
                jp scroll_upper

;; section
; As colour_item, with the carry the other way round.
colour_if_any:  call colour_item
                ccf
                ret

;; section
                if TIMEX
; Report O unless stream A is open. Out: DE = its entry in STRMS.
check_stream:   call stream_entry
                ld e,(hl)
                inc hl
                ld d,(hl)
                ld a,d
                or e
                ret nz
                jp invalid_stream
                else
; Obeys control code L, whose last operand is A. AT and TAB have their first in H.
obey_control:   ld e,a
                ld a,l
                cp CODE_AT
                jp c,apply_colour
                push hl
                call get_position
                pop hl
                ld d,h
                ld a,h
                bit 0,l
                jp nz,put_tab
                jp put_at
                endif

;; section
                if !TIMEX
; Saves, loads, verifies or merges, as T_ADDR is 0 to 3, the file whose header is at IX and whose data is at HL.
; The first two make it CODE: at address BC, or at HL.
code_file_at:   ld (ix+FILE_START),c
                ld (ix+FILE_START+1),b
                ld h,b
                ld l,c
code_file:      ld (ix+0),TYPE_CODE
any_file:       ld a,(T_ADDR)
                and a
                jp z,save_header_and_data
; The same, but never saves.
read_file:      ld a,(T_ADDR)
                push af
                call read_wanted
                pop af
                ld (T_ADDR),a
                ret
read_wanted:    push hl
                push ix
                pop hl
                ld de,WANTED
                ld bc,HEADER_SIZE
                ldir
                ld hl,tape_verbs-1
                call table_entry
                ld (TAPE_VERB),a
                jp find_file
tape_verbs:     db TOKEN_LOAD,TOKEN_VERIFY,TOKEN_MERGE
                endif
