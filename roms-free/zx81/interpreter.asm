; Checking and running lines, and the statements that steer a program.
;
; One routine for each statement does both jobs. It is called with the character after its keyword in A, and returns
; with CH_ADD at the end of the line. To jump, it sets NXTLIN.

; Checks the edit line. Call it through attempt.
check_line:     res FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                call read_line_number
                jr statement

; Returns only when running, and then whatever follows in the line is passed over. When checking, report C unless the
; line ends here. Out: A = NEWLINE. Keeps BC and DE.
end_of_statement:
                ld a,NEWLINE
                call is_running
                ret nz
                call at_end
                jr nz,statement_wrong
                ld sp,(ERR_SP)
                ret

; Runs the edit line from CH_ADD.
run_command:    set FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                res FLAG_AFTER_SPACE,(iy+FLAGS-SYSVARS)
                ld hl,(D_FILE)
                ld (NXTLIN),hl
                ld hl,COMMAND_LINE
                ld (PPC),hl
                jr statement

statement_done: call is_running
                jr nz,next_line
                call at_end
                ret z
statement_wrong:
                jp nonsense

line_done:      call run_only
; Runs line NXTLIN. Returns to `report` at the end of the program.
next_line:      call clear_workspace
                res FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                ld hl,(NXTLIN)
                ld a,(hl)
                cp FIRST_NON_LINE
                jr nc,program_return
                ld d,a
                inc hl
                ld e,(hl)
                ld (PPC),de
                inc hl
                ld e,(hl)
                inc hl
                ld d,(hl)
                inc hl
                ld (CH_ADD),hl
                add hl,de
                ld (NXTLIN),hl
                call break_pressed
                jr c,break
                pace LINE
statement:      call at_end
                jr z,line_done
                sub TOKEN_LPRINT
                jp c,nonsense
                add a,a
                ld e,a
                ld d,0
                ld hl,statement_done
                push hl
                ld hl,statement_table
                add hl,de
                ld e,(hl)
                inc hl
                ld d,(hl)
                push de
                rst 20h
                ret

program_return: ret

break:          fail REPORT_BREAK

cmd_if:         pace IF
                call number_expression
                call expect
                db TOKEN_THEN
                pop hl
                call is_running
                jr z,statement
                call pop_truth
                jr nz,statement
                push hl
; Also ends a statement after which the line's text may be gone.
cmd_rem:        pop hl
                jp line_done

;; section
; The statements from LPRINT to COPY, in the order of their tokens.
statement_table:
                dw cmd_lprint, cmd_llist, cmd_stop, cmd_slow, cmd_fast, cmd_new, cmd_scroll, cmd_cont, cmd_dim, cmd_rem
                dw cmd_for, cmd_goto, cmd_gosub, cmd_input, cmd_load, cmd_list, cmd_let, cmd_pause, cmd_next, cmd_poke
                dw cmd_print, cmd_plot, cmd_run, cmd_save, cmd_rand, cmd_if, cmd_cls, cmd_unplot, cmd_clear, cmd_return
                dw cmd_copy

;; section
FIRST_BAD_JUMP  equ 0F0h                ; high byte

cmd_cont:       call end_of_statement
                ld hl,OLDPPC
; Jumps to the line whose number is stored at HL.
repeat_loop:    ld c,(hl)
                inc hl
                ld b,(hl)
                jr go_to_line

cmd_goto:       call last_number
go_to_top:      pace JUMP
                call pop_word
; Makes line BC, or the first after it, the next to run.
go_to_line:     ld a,b
                cp FIRST_BAD_JUMP
                jp nc,out_of_range
                ld h,b
                ld l,c
go_to_hl:       call find_line
                ld (NXTLIN),hl
                ret

; The lines to return to lie under the error frame, down from RAMTOP.
cmd_gosub:      call cmd_goto
                pop de
                ld hl,(PPC)
                inc hl
                ex (sp),hl
                push hl
                ld (ERR_SP),sp
                push de
                ld bc,GOSUB_ROOM
                jp check_room
GOSUB_ROOM      equ 8

cmd_return:     call end_of_statement
                pop de
                pop hl
                pop bc
                ld a,b
                cp GOSUB_END
                jr z,return_unmatched
                push hl
                ld (ERR_SP),sp
                push de
                jr go_to_line
return_unmatched:
                push bc
                push hl
                fail REPORT_RETURN

cmd_run:        call last_number_or_zero
                call go_to_top
                jr clear_variables

cmd_clear:      call end_of_statement
clear_variables:
                ld de,(VARS)
                ld hl,(E_LINE)
                dec hl
                jp reclaim_between

cmd_stop:       call end_of_statement
stop:           fail REPORT_STOP

;; section
; Stores at HL the line that a loop goes back to.
store_loop_place:
                ld bc,(PPC)
                inc bc
                ld (hl),c
                inc hl
                ld (hl),b
                ret

; Jumps past the NEXT of the loop whose variable's first byte is B, or to the end of the program.
skip_loop:      ld hl,(NXTLIN)
                ld a,(hl)
                cp FIRST_NON_LINE
                ret nc
                push bc
                call skip_line
                pop bc
                ld (NXTLIN),hl
                ld hl,3
                add hl,de
                call next_visible
                cp TOKEN_NEXT
                jr nz,skip_loop
                call next_visible
                xor b
                and LETTER_BITS
                jr nz,skip_loop
                ret
