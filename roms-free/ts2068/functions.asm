; The operands that are not shared with the ZX81.

operand_table:  db CHAR_QUOTE
                dw string_literal
                db CHAR_OPEN
                dw bracket
                db CHAR_POINT
                dw number_literal
                db CHAR_MINUS
                dw negation
                db CHAR_PLUS
                dw plus_sign
                db TOKEN_NOT
                dw logical_not
                db TOKEN_RND
                dw random_number
                db TOKEN_PI
                dw pi_number
                db TOKEN_INKEY
                dw inkey_operand
                db TOKEN_FN
                dw fn_operand
                db TOKEN_BIN
                dw binary_literal
                db TOKEN_VAL_STRING
                dw val_string_operand
                db TOKEN_POINT
                dw point_operand
                db TOKEN_ATTR
                dw attr_operand
                db TOKEN_SCREEN
                dw screen_operand
                if TIMEX
                db TOKEN_STICK
                dw stick_operand
                db TOKEN_FREE
                dw free_operand
                endif
                db 0

;; section
plus_sign:      rst 20h
                jp operand

val_string_operand:
                ld a,OP_VAL_STRING
                jp apply_function

inkey_operand:  pace INKEY
                rst 20h
                cp '#'
                ld a,TAKES_NUMBER+OP_READ_STREAM
                jp z,apply_function
                ld de,fn_inkey
                call number_from
                jp slices

;; section
screen_operand: ld de,fn_screen
                call pair_function
                if !TIMEX
; The Spectrum stacks the result twice, so an operator that was waiting takes that for its left side too.
                call is_running
                jp z,slices
                call top_address
                ld (hl),1               ; as a number it is then all but 0
                call fp_duplicate
                endif
                jp slices

point_operand:  ld de,fn_point
                jr pair_function

attr_operand:   ld de,fn_attr
; Reads a function's "(n,n)" and, when running, calls DE.
pair_function:  push de
                rst 20h
                call bracketed_pair
                pop de
                jp number_from

;; section
; Text in quotes is used where it stands, unless it has doubled quotes to undo.
string_literal: rst 18h
                inc hl
                push hl
                ld bc,-1
                ld e,0                  ; not 0 once a quote was doubled
quoted_next:    pace STRING_CHARACTER
                inc bc
                ld a,(hl)
                ld (CH_ADD),hl
                cp ENTER
                jp z,nonsense
                inc hl
                cp CHAR_QUOTE
                jr nz,quoted_next
                cp (hl)
                jr nz,quoted_end
                inc hl
                ld e,a
                jr quoted_next

quoted_end:     rst 20h
                ld a,e
                pop de
                call is_running
                call nz,push_quoted
                jp slices

push_quoted:    and a
                jp z,push_string
                push de
                rst 30h
                call push_string
                pop hl
unquote_next:   ld a,(hl)
                cp CHAR_QUOTE
                jr nz,unquote_copy
                inc hl
unquote_copy:   ldi
                jp pe,unquote_next
                ret

;; section
binary_literal: ld de,read_binary
                jp hidden_number

read_binary:    ld bc,0
binary_digit:   rst 20h
                sub CHAR_ZERO
                cp 2
                jp nc,push_bc
                rra
                rl c
                rl b
                jr nc,binary_digit
                fail REPORT_TOO_BIG

;; section
FIRST_UDG_CODE  equ 144

; USR "a": the address of a user-defined graphic, named by its letter or by itself.
fp_usr_string:  call pop_value
                dec bc
                ld a,b
                or c
                jr nz,udg_unknown
                ld a,(de)
                call is_letter
                jr nc,udg_code
                and LETTER_BITS
                add a,FIRST_UDG_CODE-1
udg_code:       sub FIRST_UDG_CODE
                cp UDG_COUNT
udg_unknown:    jp nc,invalid_argument
                add a,a
                add a,a
                add a,a
                ld c,a
                ld hl,(UDG)
                add hl,bc
; Stacks HL.
push_hl:        ld b,h
                ld c,l
                jp push_bc
