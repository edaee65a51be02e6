; Giving variables their values.

cmd_let:        call parse_target
                call expect
                db CHAR_EQUAL
; Reads an expression of the target's type and, when running, assigns it.
assign_expression:
                call typed_expression
                call run_only
; Moves the top value into the target.
assign:         pace ASSIGN
                call is_numeric
                jp z,assign_string
                call number_target
                inc hl
                ex de,hl
                jp pop_to

;; section
; Reads the variable, element or slice at CH_ADD as the target. Out: NZ for a number, Z for a string.
;   a number:         DEST = the byte before it
;   a string:         DEST = its text, STRLEN = its length; FLAGX_WHOLE unless the length is fixed
;   a new variable:   FLAGX_NEW, DEST = its name in the text, STRLEN = its first byte
parse_target:   call read_name
                if !ZX81
; Programs point DEFADD at strings of their own making, so that LET copies a block of memory.
                bit SIMPLE_NUMBER_BIT,c
                jr nz,named_target
                call parameter_value
                jr nc,named_target
                call pop_value
                xor a
                jr target_at_de
                endif
named_target:   call locate
                ld a,1 << FLAGX_NEW
                jr nc,target_at_de
                xor a
                call is_numeric
                jr nz,target_at_hl
                call is_running
                call nz,pop_value
target_at_de:   ex de,hl
target_at_hl:   ld (DEST),hl
                ld (STRLEN),bc
                ld hl,FLAGX
                res FLAGX_NEW,(hl)
                res FLAGX_WHOLE,(hl)
                or (hl)
                ld (hl),a
                jp is_numeric

;; section
; Makes the numeric target if it is new. Out: HL = the byte before its value.
number_target:  ld hl,(DEST)
                bit FLAGX_NEW,(iy+FLAGX-SYSVARS)
                ret z
                ld bc,NUMBER_SIZE
name_length:    inc bc
                call next_visible
                call is_alphanumeric
                jr c,name_length
                call append_variable
                ex de,hl
                ld hl,(DEST)
                ld a,(STRLEN)
                ld c,a
name_store:     ld (de),a
                call next_visible
                call is_alphanumeric
                jr nc,name_stored
                or NAME_BIT
                inc de
                jr name_store

name_stored:    ex de,hl
                bit 7,c
                ret z
                set 7,(hl)              ; ends a long name
                ret

;; section
assign_string:  pace ASSIGN_STRING
                ld bc,(STRLEN)
                ld a,(FLAGX)
                and (1 << FLAGX_NEW)+(1 << FLAGX_WHOLE)
                jr z,assign_fixed
                and 1 << FLAGX_NEW
                ld a,c
                jr nz,append_string
                ld hl,(DEST)            ; the old text may be part of the new, so it goes last
                dec hl
                dec hl
                dec hl
                ld a,(hl)
                push hl
                call append_string
                pop hl
; As on the original, DEST goes down with what follows the old text even if it was inside that.
                call skip_variable
                ld hl,(DEST)
                and a
                sbc hl,de
                add hl,de
                jr c,dest_known
                sbc hl,bc
dest_known:     push hl
                ex de,hl
                call reclaim
                pop hl
                ld (DEST),hl
                ret

; Makes the top string a new variable whose first byte is A.
append_string:  push af
                call pop_value
                ld (DEST),de            ; a pointer that follows the text if that moves
                push bc
                call append_counted
                pop bc
                pop af
                call store_header
                ex de,hl
                ld hl,(DEST)
                if ZX81
                jr copy_bytes
                else
                call copy_bytes
                dec hl
                ld (DEST),hl            ; the last character that was copied
                ret
                endif

; Cuts or pads the top string to the target's BC bytes, by way of the work space because the two may overlap.
assign_fixed:   pace ASSIGN_FIXED
                rst 30h
                push bc
                push de
                ex de,hl
                ld a,CHAR_SPACE
                call fill_bytes
                call pop_value
                ld hl,(STRLEN)
                and a
                sbc hl,bc
                jr nc,assign_fits
                ld bc,(STRLEN)
assign_fits:    ex de,hl
                pop de
                push de
                call copy_bytes
                pop hl
                pop bc
                ld de,(DEST)
; LDIR, but BC may be 0.
copy_bytes:     ld a,b
                or c
                ret z
                ldir
                ret

; Fills BC bytes at HL with A. BC may be 0.
fill_bytes:     inc c
                dec c
                jr nz,fill_some
                inc b
                dec b
                ret z
fill_some:      ld (hl),a
                ld d,h
                ld e,l
                inc de
                dec bc
                jr copy_bytes

;; section
; Stores a first byte A and a length BC at HL, and steps past them.
store_header:   ld (hl),a
                inc hl
                ld (hl),c
                inc hl
                ld (hl),b
                inc hl
                ret
