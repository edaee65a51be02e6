; Checking and running lines, and stopping with a report.
;
; One routine for each statement does both jobs: it reads its arguments and calls end_of_statement, which returns only
; when the line is being run. Between statements the stack holds just the GO SUB return lines, over GOSUB_END.

; Runs the command at CH_ADD, in the edit line.
run_command:    ld hl,COMMAND_LINE
                ld (PPC),hl
                set FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                res FLAG_SPACED,(iy+FLAGS-SYSVARS)
                ld (ERR_SP),sp
                call statement
                jr report

; Ends a statement by going to line HL.
jump:           pop af
; Goes on at line HL, or the first after it. Past the last line, the report names HL.
run_from:       ld (ERR_SP),sp
                pace JUMP
                push hl
                call drop_edit_line
                pop de
                call find_line
                ld a,(hl)
                cp FIRST_NON_LINE
                jr c,run_line
                ld (PPC),de
                jr report

; Runs the program from the line at HL.
run_line:       call pace_screen
                call line_number
                jr nc,report
                ld a,(ERR_NR)           ; a program may POKE itself a report
                inc a
                jr nz,report
                ld (PPC),de             ; the machine model knows a line's start by this and the next instruction
                call break_pressed
                jr c,report
                inc hl
                inc hl
                ld (CH_ADD),hl
                pace LINE
                call statement
                ld hl,(CH_ADD)
                inc hl
                jr run_line

; A line that does not parse: marked in the editor, report C in a program that was made elsewhere.
syntax_error:   ld a,REPORT_NONSENSE-1
; Abandons the statement with report A + 1.
raise_a:        test_running
                jr z,check_failed
                ld (ERR_NR),a
; Shows the report in ERR_NR until a key is pressed, then starts the editor.
report:         ld sp,(ERR_SP)
                ld a,(ERR_NR)
                cp NO_REPORT
                jr z,report_show
                ld hl,(PPC)
                cp REPORT_STOP-1
                jr nz,report_resume
                inc hl
report_resume:  ld (OLDPPC),hl
report_show:    call drop_edit_line
                call draw_report
                call wait_for_key
                jp editor

; Checks the edit line, as a reply if INPUT is waiting. Sets X_PTR and FLAG_KEYWORD.
check_edit_line:
                res FLAG_KEYWORD,(iy+FLAGS-SYSVARS)
                ld hl,(ERR_SP)
                push hl
                ld (ERR_SP),sp
                ld hl,(E_LINE)
                ld (CH_ADD),hl
                bit FLAGX_INPUT,(iy+FLAGX-SYSVARS)
                jr z,check_line
                call input_expression
                jr end_of_statement
check_line:     peek_char
                call parse_digits
                call note_keyword_place
                ld de,LAST_LINE+1
                compare_hl_de
                jr nc,syntax_error
                call statement
check_passed:   ld hl,0
                jr check_done
check_failed:   ld hl,(CH_ADD)
check_done:     ld (X_PTR),hl
                ld sp,(ERR_SP)
                pop hl
                ld (ERR_SP),hl
                ret

; A statement starts here: sets FLAG_KEYWORD unless the cursor is beyond its first character. Keeps HL.
note_keyword_place:
                push hl
                peek_char
                ld hl,(CH_ADD)
                ld de,(P_PTR)
                compare_hl_de
                pop hl
                ret c
                set FLAG_KEYWORD,(iy+FLAGS-SYSVARS)
                ret

; Fails the syntax unless the line ends here. Returns only if it is being run. Keeps BC, DE and HL.
; When running, as on the original, whatever follows is taken for the end of the line.
end_of_statement:
                peek_char
                test_running
                ret nz
                cp NEWLINE
                jp nz,syntax_error
                jr check_passed

; Checks or runs the statement at CH_ADD, and leaves CH_ADD at the line's NEWLINE.
statement:      peek_char
                cp NEWLINE
                ret z
                ld e,a
                next_char
                ld a,e
                sub TK_LIST
                jp c,syntax_error
                ld e,a
                ld d,0
                ld hl,statements
                add hl,de
                add hl,de
                load_hl
                jp (hl)

statements:     dw cmd_list,cmd_return,cmd_cls,cmd_dim,cmd_save,cmd_for,cmd_go_to,cmd_poke,cmd_input
                dw cmd_randomise,cmd_let,syntax_error,syntax_error,cmd_next,cmd_print,syntax_error,cmd_new
                dw cmd_run,cmd_stop,cmd_continue,cmd_if,cmd_go_sub,cmd_load,cmd_clear,cmd_rem,syntax_error
