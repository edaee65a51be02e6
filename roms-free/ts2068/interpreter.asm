; Checking and running lines, a statement at a time.
;
; One routine for each statement does both jobs. It is called with its token in C and the next character in A, and
; returns with CH_ADD at the statement's end. To jump, it sets NEWPPC and NSPPC.

; Checks the edit line. Call it through attempt.
check_line:     res FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                call read_line_number
                dec hl
                ld a,1
                jr start_statement

; Returns only when running: machine code may have deleted the line, and a jump still takes the program on.
; When checking, report C unless the statement ends here. Keeps BC and DE.
end_of_statement:
                call at_end
                call is_running
                ret nz
                ld sp,(ERR_SP)
statement_done: call is_running
                jr z,statement_end
                call check_break
break_checked:  ld a,(NSPPC)
                and a
                jp p,jump
statement_end:  call at_end
statement_wrong:
                jp nz,nonsense
                cp ENTER
                jr nz,next_statement
line_done:      call is_running
                ret z
                ld hl,(NXTLIN)
                ld a,1
; Runs the line at HL from its statement A. Returns to `report` at the end of the program.
run_line:       push af
                call enter_line
                jr c,line_entered
                pop af
program_return: ret

; Makes the jump to statement A of line NEWPPC. Only statement 0, which GO TO asks for, lets the line be missing.
jump:           ld hl,(NEWPPC)
jump_to_line:   bit 7,h
                jr nz,run_command
                call find_line
                ld a,(NSPPC)
                jr z,run_line
                and a
                jr z,run_line
statement_lost: fail REPORT_STATEMENT_LOST

; Runs the edit line from its statement A.
run_command:    and a
                jr z,statement_lost
                push af
                ld bc,COMMAND_LINE
                ld de,(WORKSP)
                dec de
                dec de
                ld hl,(E_LINE)
                dec hl
line_entered:   ld (PPC),bc
                inc de
                ld (NXTLIN),de
                pop af
; Goes to statement A of the text after HL. 0 counts as 1.
start_statement:
                ld (iy+NSPPC-SYSVARS),NO_JUMP
                sub 1
                adc a,0
                ld (SUBPPC),a
                ld (CH_ADD),hl
                jr z,next_statement
                ld b,a
statement_pass: call skip_statement
                jr nz,statement_passed
                dec b
                jr nz,statement_lost
                jr line_done

statement_passed:
                djnz statement_pass
                ld (CH_ADD),hl
; Does the statement after the current character.
next_statement: call clear_workspace
                inc (iy+SUBPPC-SYSVARS)
                jp m,nonsense
                rst 20h
                cp ENTER
                jr z,line_done
                cp ':'
                jr z,next_statement
                ld hl,statement_done
                push hl
                ld c,a
                pace STATEMENT
                sub TOKEN_DEF_FN
                if TIMEX
                jr c,timex_statement
                else
                jp c,nonsense
                endif
                add a,a
                ld e,a
                ld d,0
                ld hl,statement_table
                add hl,de
                ld e,(hl)
                inc hl
                ld d,(hl)
statement_found:
                push de
                rst 20h
                ret

                if TIMEX
timex_statement:
                ld a,c
                ld hl,timex_table
                call look_up
                jr c,statement_found
                jp nonsense
                endif

cmd_if:         call number_expression
                cp TOKEN_THEN
                jp nz,nonsense
                pop hl
                call is_running
                jr z,next_statement
                pace IF
                call pop_truth
                jr nz,next_statement
                push hl
cmd_rem:        pop hl
                jp line_done

;; section
; Report L if BREAK is down.
check_break:
                if TIMEX
                bit ERRLN_TRAPPED,(iy+ERRLN+1-SYSVARS)
                ret nz
                endif
                call break_pressed
                ret nz
                fail REPORT_BREAK

;; section
; The statements from DEF FN to COPY, in the order of their tokens.
statement_table:
                dw cmd_def_fn, cmd_cat, cmd_format, cmd_move, cmd_erase, cmd_open, cmd_close, cmd_merge, cmd_verify
                dw cmd_beep, cmd_circle, cmd_colour, cmd_colour, cmd_colour, cmd_colour, cmd_colour, cmd_colour
                dw cmd_out, cmd_lprint, cmd_llist, cmd_stop, cmd_read, cmd_data, cmd_restore, cmd_new, cmd_border
                dw cmd_continue, cmd_dim, cmd_rem, cmd_for, cmd_go_to, cmd_go_sub, cmd_input, cmd_load, cmd_list
                dw cmd_let, cmd_pause, cmd_next, cmd_poke, cmd_print, cmd_plot, cmd_run, cmd_save, cmd_randomize
                dw cmd_if, cmd_cls, cmd_draw, cmd_clear, cmd_return, cmd_copy
