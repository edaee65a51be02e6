; Moving through the text of a program.

FIRST_CONTROL   equ 16          ; INK to OVER have one byte after them
FIRST_POSITION  equ 22          ; AT and TAB have two
LAST_CONTROL    equ 23

; Moves CH_ADD to the first visible character after HL. Out: A = it, HL = its address.
next_character: call next_visible
                ld (CH_ADD),hl
                ret

; Steps HL on to a character that is no space or control code. Out: A = it.
next_visible:   inc hl
; The same, but the character at HL counts.
this_visible:   ld a,(hl)
                cp CHAR_SPACE+1
                ret nc
                cp ENTER
                ret z
                cp NUMBER_MARK
                ret z
                if TIMEX
                cp TOKEN_DELETE
                ret z
                endif
                cp FIRST_CONTROL
                jr c,next_visible
                cp LAST_CONTROL+1
                jr nc,next_visible
                inc hl
                cp FIRST_POSITION
                jr c,next_visible
                inc hl
                jr next_visible

;; section
; Z if the current character, which is left in A, ends a statement.
at_end:         rst 18h
                cp ':'
                ret z
                cp ENTER
                ret

;; section
; Steps HL on to the next ':', THEN or ENTER that is outside quotes. Out: A = it; Z if it is ENTER. Keeps BC and DE.
skip_statement: push bc
                ld b,0
                ld c,b                  ; not 0 inside quotes
pass_next:      pace CHARACTER_SKIPPED
                inc hl
                ld a,(hl)
                cp ENTER
                jr z,pass_done
                cp CHAR_QUOTE
                jr nz,pass_unquoted
                xor c
                ld c,a
pass_unquoted:  inc c
                dec c
                jr nz,pass_next
                cp NUMBER_MARK
                jr nz,pass_text
                ld c,NUMBER_SIZE
                add hl,bc
                ld c,b
pass_text:      cp TOKEN_THEN
                jr z,pass_found
                cp ':'
                jr nz,pass_next
pass_found:     and a
pass_done:      pop bc
                ret

;; section
; Reads the head of the line at HL. No carry if the program has ended.
; Out: BC = its number, HL = the byte before its text, DE = its last byte.
enter_line:     ld a,(hl)
                cp FIRST_NON_LINE
                ret nc
                ld b,a
                inc hl
                ld c,(hl)
                inc hl
                ld e,(hl)
                inc hl
                ld d,(hl)
                ex de,hl
                add hl,de
                ex de,hl
                scf
                ret

;; section
; Finds the next statement that starts with token C, after the end of a statement or line at HL.
; Out: carry, and HL = the token. B goes on counting statements and NEWPPC follows the lines. Keeps C.
find_statement: ld d,0                  ; where the line ends is unknown: a line of code may hold an ENTER
                ld a,(hl)
                cp ':'
                jr z,search_on
search_line:    inc hl
                push bc
                call enter_line
                ld (NEWPPC),bc
                pop bc
                ret nc
                ld b,0
search_on:      pace STATEMENT_SEARCHED
                inc b
                call next_visible
                cp c
                scf
                ret z
                dec hl
                call skip_statement
                jr nz,search_on
                inc d
                dec d
                jr z,search_line
                ex de,hl
                jr search_line

;; section
LAST_LINE       equ 9999

; Reads the number at the start of the edit line into BC, or 0, and leaves CH_ADD after it.
read_line_number:
                ld hl,(E_LINE)
                ld (CH_ADD),hl
                ld bc,0
                rst 18h
line_digit:     call is_digit
                ret nc
                sub CHAR_ZERO
                push af
                ld hl,-(LAST_LINE/10+1)
                add hl,bc
                jp c,nonsense
                ld de,10
                call multiply
                pop af
                ld c,a
                ld b,0
                add hl,bc
                ld b,h
                ld c,l
                call step_text          ; spaces and colours after the number are part of the line
                jr line_digit
