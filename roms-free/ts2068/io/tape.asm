; SAVE, LOAD, VERIFY and MERGE. A file is a header block and a data block.

cmd_load:
cmd_merge:
cmd_verify:
cmd_save:       ld (iy+TAPE_VERB-SYSVARS),c
                call string_expression
                call at_end
                ld bc,NO_AUTOSTART
                jr z,file_is_program
                ld c,a
                ld a,(TAPE_VERB)
                cp TOKEN_MERGE
                jr z,file_nonsense
                rst 20h
                ld b,a
                ld a,c
                cp TOKEN_DATA
                jr z,file_is_array
                cp TOKEN_CODE
                jr z,file_is_code
                cp TOKEN_SCREEN
                jr z,file_is_screen
                cp TOKEN_LINE
                call z,is_saving
file_nonsense:  jp nz,nonsense
                call last_number
                call pop_word
file_is_program: push bc
                call end_of_statement
                ld de,(PROG)
                ld hl,(VARS)
                and a
                sbc hl,de
                ld (WANTED+FILE_PROGRAM),hl
                ld hl,(E_LINE)
                scf
                sbc hl,de
                pop bc
                xor a
                jr file_described

file_is_screen: call end_of_statement
                ld bc,SCREEN
                ld hl,SCREEN_SIZE
                jr file_of_bytes
file_is_code:   call number_or_zero
                call at_end
                jr z,file_any_length
                call comma_number
                jr file_code_read
file_any_length: call is_saving
                jp z,nonsense
                call number_or_zero
file_code_read: call end_of_statement
                call pop_word
                push bc
                call pop_word
                pop hl
file_of_bytes:  ld de,NO_AUTOSTART      ; the custom for this unused field
                ld (WANTED+FILE_PROGRAM),de
                ld d,b
                ld e,c
                ld a,TYPE_CODE
                jr file_described

file_is_array:  ld a,b
                call is_letter
                jp nc,nonsense
                and LETTER_BITS
                or TAG_NUMBERS
                ld c,a
                ld b,TYPE_NUMBERS
                rst 20h
                cp CHAR_DOLLAR
                jr nz,file_array_named
                set 6,c         ; TAG_CHARACTERS
                inc b
                rst 20h
file_array_named: push bc
                call expect
                db CHAR_OPEN
                call expect
                db CHAR_CLOSE
                call end_of_statement
                pop bc
                push bc
                ld (iy+TAPE_VERB+1-SYSVARS),c
                call find_array
                jr c,file_array_found
                ld a,(TAPE_VERB)
                cp TOKEN_LOAD
                jr z,file_array_found
                fail REPORT_NO_VARIABLE
file_array_found: inc hl
                ld e,(hl)
                inc hl
                ld d,(hl)
                inc hl
                ex de,hl
                pop bc
                ld a,b
                ld b,c
file_described: jp name_file

;; section
is_saving:      ld a,(TAPE_VERB)
                cp TOKEN_SAVE
                ret

;; section
; In: A = type, DE = the data, HL = its length, BC = FILE_START; the name is on the calculator stack.
name_file:      push de
                ld (WANTED),a
                ld (WANTED+FILE_LENGTH),hl
                ld (WANTED+FILE_START),bc
                call pop_value
                ld hl,WANTED+FILE_NAME
                ld a,b
                or c
                push af
                ld a,NAME_SIZE
name_character: ld (hl),CHAR_SPACE
                push af
                ld a,b
                or c
                jr z,name_padded
                dec bc
                ld a,(de)
                inc de
                ld (hl),a
name_padded:    inc hl
                pop af
                dec a
                jr nz,name_character
                call is_saving
                jr z,save_file
                pop af
                jp nz,find_file
                ld (iy+WANTED+FILE_NAME-SYSVARS),ANY_NAME
                jp find_file

save_file:      pop af
                jr z,invalid_name
                ld a,b
                or c
                jr z,save_named
invalid_name:   fail REPORT_FILE_NAME
save_named:     ld ix,WANTED
                pop hl
; Saves the header at IX, and the data at HL that it describes.
save_header_and_data:
                push hl
                ld de,start_tape_text
                call prompt_for_key
; The same with no prompt, and the data's address on the stack.
save_unprompted:
                ld e,(ix+FILE_LENGTH)
                ld d,(ix+FILE_LENGTH+1)
                push de
                ld de,HEADER_SIZE
                xor a
                call SAVE_ENTRY
                ld b,GAP_FRAMES
save_gap:       halt
                djnz save_gap
                pop de
                pop ix
                ld a,FLAG_DATA
                jp SAVE_ENTRY

;; section
start_tape_text: db "Start tape, then press any key",'.'+LAST_BIT

;; section
file_type_texts: db "Progra",'m'+LAST_BIT,"Number arra",'y'+LAST_BIT,"Character arra",'y'+LAST_BIT
                db "Byte",'s'+LAST_BIT

;; section
; Shows each header on the tape until the wanted one comes, then reads its data. The data's address is on the stack.
find_file:      ld ix,FOUND
                ld de,HEADER_SIZE
                xor a
                scf
                call LOAD_ENTRY
                jr nc,find_file
                call open_upper
                ld (iy+SCR_CT-SYSVARS),3
                ld a,(FOUND)
                cp TYPE_CODE+1
                jr nc,find_file
                push af
                call print_enter
                pop af
                ld de,file_type_texts
                call print_message
                ld a,':'
                rst 10h
                call print_space
                ld de,FOUND+FILE_NAME
                ld bc,NAME_SIZE
                call print_bytes
                ld hl,WANTED
                ld de,FOUND
                ld b,1+NAME_SIZE
compare_header: ld a,(hl)
                cp ANY_NAME
                jr z,file_found
                ld a,(de)
                cp (hl)
                jr nz,find_file
                inc hl
                inc de
                djnz compare_header
file_found:     call print_enter
; Loaders take the name of their next file from where the original leaves this header.
                ld hl,(STKEND)
                ld bc,HEADER_SIZE
                add hl,bc
                ex de,hl
                ld hl,FOUND
                ldir
                pop hl
                ld bc,(FOUND+FILE_LENGTH)
                ld a,(TAPE_VERB)
                cp TOKEN_MERGE
                jp z,merge_program
                cp TOKEN_VERIFY
                jr z,read_in_place
                ld a,(FOUND)
                and a
                jp z,load_program
                cp TYPE_CODE
                jp nz,load_array
; CODE and VERIFY: an address or a length of 0 leaves it to the header.
read_in_place:  ld a,h
                or l
                jr nz,read_sized
                ld hl,(FOUND+FILE_START)
read_sized:     ex de,hl
                ld hl,(WANTED+FILE_LENGTH)
                ld a,h
                or l
                jr z,read_fits
                sbc hl,bc
                jr c,tape_error
read_fits:      ex de,hl
; Reads the data block, BC bytes, to HL.
read_data:      push hl
                pop ix
                ld d,b
                ld e,c
                ld a,TOKEN_VERIFY
                cp (iy+TAPE_VERB-SYSVARS)
                jr z,read_block
                scf
read_block:     ld a,FLAG_DATA
load_or_report: call LOAD_ENTRY
                ret c
tape_error:     fail REPORT_TAPE

