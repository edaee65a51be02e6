; The main loop: edit a line, check it, then store it or run it and report.
;
; Between statements the machine stack holds the address of `report`, where ERR_SP points. Under that are the GO SUB
; entries, each a line and a statement, and under those GOSUB_END.

TV_CLEAR_ON_KEY equ 5           ; bit of TV_FLAG: the lower screen is shown until the next key

; Waits, with whatever is in the lower screen on show.
await_command:  set TV_CLEAR_ON_KEY,(iy+TV_FLAG-SYSVARS)
                ld (iy+NSPPC-SYSVARS),NO_JUMP
                jr edit_command

list_and_edit:  call clear_lower
                call auto_list
new_command:    call clear_edit_line
edit_command:   xor a
                call open_stream
                call edit_line
                ld hl,check_line
                call attempt
                jr z,line_accepted
                ld hl,(E_LINE)
                call strip_numbers
                jr edit_command

line_accepted:  ld (iy+X_PTR+1-SYSVARS),0
                call read_line_number
                ld a,b
                or c
                jr z,command_given
                ld hl,store_line
                call attempt
                jr z,list_and_edit
                fail REPORT_NO_ROOM

command_given:  rst 18h
                cp ENTER
                jr z,list_and_edit
                call before_command
; Runs the edit line, which check_line has passed.
run_edit_line:  set FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                ld a,1
                jp run_command

;; section
; Stores the text from CH_ADD as line BC. With no text, removes that line.
store_line:     ld (E_PPC),bc
                ld h,b
                ld l,c
                call find_line
                call z,remove_record
                push hl
                ld de,(CH_ADD)
                ld a,(de)
                ld hl,(WORKSP)
                dec hl
                call distance
                pop hl
                cp ENTER
                ret z
                push bc
                inc bc
                inc bc
                inc bc
                inc bc
                ld de,(PROG)
                push de
                dec hl                  ; so that the pointers to the following line move
                call open_room
                pop de
                ld (PROG),de
                inc hl
                ld bc,(E_PPC)
                ld (hl),b
                inc hl
                ld a,c
                pop bc
                call store_header
                ex de,hl
                ld hl,(CH_ADD)
                ldir
                ret

;; section
; Calls HL and catches its errors. Out: Z if there was none, or A = the code less one.
attempt:        ld de,(ERR_SP)
                push de
                call attempt_start
attempt_done:   pop hl
                ld (ERR_SP),hl
                ld hl,ERR_NR
                ld a,(hl)
                ld (hl),NO_REPORT
                cp (hl)
                ret

attempt_start:  ld (ERR_SP),sp
                ld (iy+ERR_NR-SYSVARS),NO_REPORT
                jp (hl)

;; section
; Abandons the statement with report A + 1, by way of the address at ERR_SP.
raise_a:        ld (ERR_NR),a
                ld hl,(CH_ADD)
                ld (X_PTR),hl
                ld sp,(ERR_SP)
                call clear_calculator
error_return:   ret

;; section
out_of_range:   fail REPORT_RANGE
invalid_argument:
                fail REPORT_ARGUMENT
