; Slices, and the operations that make strings. A string on the calculator stack is only a start and a length; new
; text goes in the work space, which lasts until the next statement.

; Reads any slices after a value, if it is a string. Out: carry.
any_slices:     call is_numeric
                scf
                ret nz
; The same for a value known to be a string.
slices:         res FLAG_NUMERIC,(iy+FLAGS-SYSVARS)
                rst 18h
                cp CHAR_OPEN
                scf
                ret nz
                call slice
                jr slices

; Reads the slice after the current character, with its closing bracket, and cuts the top string.
slice:          rst 20h
                ld bc,1
                cp TOKEN_TO
                jr z,slice_end
                cp CHAR_CLOSE
                push bc
                jr z,slice_open
                pop bc
                call read_index
; The same from after the first position, which is in BC. A = the current character.
slice_end:      push bc
                cp TOKEN_TO
                jr nz,slice_cut
                rst 20h
slice_open:     ld hl,(STKEND)
                dec hl
                ld b,(hl)
                dec hl
                ld c,(hl)
                cp CHAR_CLOSE
                call nz,read_index
slice_cut:      push bc
                call close_bracket
                pace SLICE
                call is_running
                call nz,pop_value
                pop hl                  ; the last position
                ld a,c
                sub l
                ld a,b
                sbc a,h
                pop bc                  ; the first
                call run_only
                sbc a,a                 ; not 0 if the slice ends beyond the string
                and a
                sbc hl,bc
                jr c,slice_empty        ; backwards is empty, wherever it lies
                and a
                jr nz,slice_wrong
                or b
                or c
slice_none:     jp z,wrong_subscript
                ex de,hl
                add hl,bc
                dec hl
                ex de,hl
                inc hl
                ld b,h
                ld c,l
; Stacks the BC bytes at DE as a string whose length cannot be assigned to.
push_string:    xor a
                jp push_value

slice_wrong:    xor a
                jr slice_none

slice_empty:    ld bc,0
                jr push_string

;; section
fp_join:        pace JOIN
                call pop_value
                push de
                push bc
                call pop_value
                pop hl
                push hl
                push de
                push bc
                add hl,bc
                jp c,out_of_memory
                ld b,h
                ld c,l
                rst 30h
                call push_string
                pop bc
                pop hl
                call copy_bytes
                pop bc
                pop hl
                jp copy_bytes

;; section
fp_chr:         pace CHR
                call pop_byte
                push af
                ld c,1
                rst 30h
                pop af
                ld (de),a
                jp push_string

;; section
fp_str:         call number_text
                push de
                rst 30h
                call push_string
                pop hl
str_character:  ldi
                pace STR_CHARACTER
                jp pe,str_character
                pace STR
                ret

;; section
; VAL and VAL$ check a copy of the text, which hides its numbers in it, and then run that.
fp_val:         call number_result
fp_val_string:  ld hl,(CH_ADD)
                push hl
                call pop_value
                push de
                inc bc
                rst 30h
                ld (hl),ENTER
                dec bc
                pop hl
                push de
                call copy_bytes
                pop hl
                push hl
                res FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                call text_expression
                set FLAG_RUNNING,(iy+FLAGS-SYSVARS)
                pace VAL
                pop hl
                call text_expression
                pop hl
                ld (CH_ADD),hl
                ret

;; section
; Machine code gets its own address in BC, and gives its result there.
fp_usr:         pace USR
                call pop_word
                ld h,b
                ld l,c
                ld a,c
                call usr_call
                ld iy,SYSVARS
                jp push_bc

; Short routines save bytes by counting on what the original leaves in HL and DE.
usr_call:       push hl
                ld hl,PUSH_BC_ENTRY
                ld de,(STKEND)
                ret
