; Power-on, NEW, reports and the main loop.

RAM_START       equ 4000h
RAM_LIMIT       equ 8000h               ; above this the picture's circuit takes opcode fetches

;; section at 0000h
                out (NMI_OFF_PORT),a
                di
                jp power_on

;; section
; RAM ends at the first kilobyte that is missing, or is the first one over again.
power_on:       ld hl,RAM_START
                ld de,RAM_START
size_next:      ld a,h
                add a,4
                ld h,a
                cp RAM_LIMIT/256
                jr z,start_afresh
                ld (hl),a
                xor a
                ld (de),a
                ld a,(hl)
                cp h
                jr z,size_next
                jr start_afresh

cmd_new:        call end_of_statement
new_program:    call picture_off
                ld hl,(RAMTOP)
; Clears the memory below HL, and makes that RAMTOP.
start_afresh:   ld sp,hl
                ld bc,-(RAM_START+1)
                add hl,bc
                ld b,h
                ld c,l
                ld hl,RAM_START
                ld de,RAM_START+1
                ld (hl),l
                ldir
                ld (RAMTOP),sp
                ld hl,GOSUB_END*256
                push hl
                ld hl,report
                push hl
                ld (ERR_SP),sp
                ld iy,SYSVARS
                ld (iy+ERR_NR-SYSVARS),NO_REPORT
                ld hl,0FFFFh
                ld (LAST_K),hl
                ld (FRAMES),hl
                ld hl,PROGRAM
                ld (D_FILE),hl
                ld (NXTLIN),hl
                ld b,SCREEN_ROWS+1
first_rows:     ld (hl),NEWLINE
                inc hl
                djnz first_rows
                ld (VARS),hl
                ld (hl),END_MARK
                inc hl
                ld (E_LINE),hl
                call clear_workspace
                call clear_printer_buffer
                call video_reset
                call clear_screen
                call set_slow
                jp list_and_edit

;; section
; RST 08h: stops with the report whose code, less one, follows.
raise:          pop hl
                ld a,(hl)
raise_a:        ld (ERR_NR),a
                ld hl,(CH_ADD)
                ld (X_PTR),hl
                ld sp,(ERR_SP)
error_return:   ret

; Calls HL under its own error frame. Out: Z if it returned; NZ and A = the report's code if it failed.
attempt:        ld de,(ERR_SP)
                push de
                call attempt_frame
attempt_done:   pop hl
                ld (ERR_SP),hl
                ld hl,(STKBOT)
                ld (STKEND),hl
                ld hl,ERR_NR
                ld a,(hl)
                ld (hl),NO_REPORT
                inc a
                ret
attempt_frame:  ld (ERR_SP),sp
jump_to_hl:     jp (hl)

;; section
; Where the machine sends a program that has called a routine which this firmware lacks.
report_stray:   ld sp,(ERR_SP)
                call video_reset
                ret

;; section
; Shows the report in ERR_NR. A command or program ends by returning here.
report:         ld hl,report
                push hl
                res FLAGX_INPUT,(iy+FLAGX-SYSVARS)
                call clear_workspace
                call picture_restore
                ld a,(ERR_NR)
                push af
                ld (iy+ERR_NR-SYSVARS),NO_REPORT
                inc a
                ld c,a
                call nz,note_continue_line
                ld hl,show_report
                call attempt
                ld (iy+DF_SZ-SYSVARS),LOWER_ROWS
                pop af
                ld (ERR_NR),a
                call forget_key
                call wait_for_key
                ld (iy+ERR_NR-SYSVARS),NO_REPORT
                push af
                call empty_edit_line
                pop af
                call edit_from_key
                jr line_entered

list_and_edit:  call auto_list
                call empty_edit_line
                call edit_line
line_entered:   call read_line_number
                ld a,b
                or c
                jr nz,numbered_line
                call at_end
                jr z,list_and_edit
                call clear_screen
                jp run_command
numbered_line:  ld (E_PPC),bc
                call clear_screen
                set CD_MOVING,(iy+CDFLAG-SYSVARS)
                ld hl,store_line
                call attempt
                res CD_MOVING,(iy+CDFLAG-SYSVARS)
                jr list_and_edit

;; section
; CONT repeats the line that failed, or follows a STOP. In: A = the report's code.
note_continue_line:
                ld hl,(PPC)
                cp REPORT_STOP
                jr nz,continue_here
                inc hl
continue_here:  ld (OLDPPC),hl
                ret

; In: C = the code.
show_report:    push bc
                res FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                ld a,(PR_CC)
                add a,a
                cp (2*PRINTER_START) and 0FFh
                call nz,send_printer_buffer
                ld (iy+DF_SZ-SYSVARS),0
                ld bc,256*(SCREEN_ROWS-1)
                call locate_cell
                pop bc
                ld a,c
                add a,CHAR_ZERO
                rst 10h
                ld a,CHAR_DIVIDE
                rst 10h
                ld bc,(PPC)
                bit 7,b
                jr z,report_line
                ld bc,0
report_line:    jp print_bc

;; section
; Puts the edit line, from CH_ADD, in the program as line E_PPC. An empty one only deletes.
; The old line goes only once the new one has found room.
store_line:     ld hl,(E_PPC)
                call find_line
                push af
                push hl
                call at_end
                jr z,line_stored
                ex de,hl
                ld hl,(STKBOT)
                call distance
                pop hl
                push bc
                rept 4
                inc bc
                endm
                dec hl                  ; so that D_FILE moves when the line is the last
                call open_room
                pop bc
                inc hl
                ld de,(E_PPC)
                ld (hl),d
                inc hl
                ld a,e
                call store_header
                ex de,hl
                ld hl,(CH_ADD)
                ldir
                push de
line_stored:    pop hl
                pop af
                ret nz
                jp remove_record
