; Runs scripts of operations.

; RST 28h. In: B = the count for OP_LOOP, or the code for OP_BY_BREG. Out: HL = the top value, DE = STKEND.
calculate:      ld a,b
                ld (BREG),a
calc_next:      pop de
calc_step:      ld a,(de)
                inc de
                push de
                call run_operation
                jr calc_next

calc_end:       pop hl
                jp top_address

calc_loop:      ld hl,BREG
                dec (hl)
                jr calc_branch

calc_jump_if:   push de
                call pop_truth
                pop de
calc_branch:    jr z,calc_skip
calc_jump:      ld a,(de)
                ld l,a
                rla
                sbc a,a
                ld h,a
                add hl,de
calc_resume_hl: ex de,hl
; Ends an operation that has read from the script. In: DE = the next code.
calc_resume:    pop hl
                pop hl
                jr calc_step

calc_byte:      ld a,(de)
                push de
                call push_a
                pop de
calc_skip:      inc de
                jr calc_resume

calc_number:    ex de,hl
                call push_from
                jr calc_resume_hl

calc_literal:   call push_packed
                jr calc_resume

; x -> c0 + 2 c1 T1(x) + 2 c2 T2(x) + ..., by Clenshaw's rule. In: C packed numbers at DE, c0 last.
calc_series:    push bc
                push de
                rst 28h
                db OP_DUPLICATE, OP_ADD, OP_STORE+0, OP_DROP, OP_ZERO, OP_ZERO, OP_END
                pop de
                pop bc
calc_series_term:
                push bc
                call push_packed
                push de
                rst 28h                 ; older newer c -> newer (2x newer - older + c)
                db OP_STORE+1, OP_DROP, OP_SWAP, OP_STORE+2, OP_DROP
                db OP_DUPLICATE, OP_RECALL+0, OP_MULTIPLY, OP_RECALL+2, OP_SUBTRACT, OP_RECALL+1, OP_ADD, OP_END
                pop de
                pop bc
                dec c
                jr nz,calc_series_term
                push de
                rst 28h
                db OP_SWAP, OP_DROP, OP_RECALL+2, OP_SUBTRACT, OP_END
                pop de
                jp calc_resume

calc_by_breg:   ld a,(BREG)
; Does the operation whose code is in A. It starts with that code in A, and DE unchanged.
run_operation:  cp (calc_operations_end-calc_operations)/2
                jp nc,calc_family
                ld c,a
                ld b,0
                ld hl,calc_operations
                add hl,bc
                add hl,bc
                ld c,(hl)
                inc hl
                ld h,(hl)
                ld l,c
                jp (hl)

calc_family:    ld b,a
                rla
                jp nc,nonsense          ; damaged machine code
                ld a,b
                and 1Fh
                ld c,a
                ld a,b
                cp OP_ZERO
                jr c,calc_series
                ld hl,fp_constants
                cp OP_STORE
                jr c,calc_index
                ld hl,(MEM)
calc_index:     ld b,0
                add hl,bc
                add hl,bc
                add hl,bc
                add hl,bc
                add hl,bc
                and OP_RECALL
                cp OP_STORE
                jp nz,push_from
                push hl
                call top_address
                pop de
                ld c,VALUE_SIZE
                ldir
                ret

; Stacks the packed number at DE, and moves DE past it. The first byte has the number of mantissa bytes less one in
; bits 6-7, and the exponent less 50h below them; where that is 0 it is in the next byte.
push_packed:    push de
                call fp_zero
                call top_address
                pop de
                ld a,(de)
                rlca
                rlca
                and 3
                inc a
                ld c,a
                ld b,0
                ld a,(de)
                inc de
                and 3Fh
                jr nz,packed_exponent
                ld a,(de)
                inc de
packed_exponent:
                add a,50h
                ld (hl),a
                inc hl
                ex de,hl
                ldir
                ex de,hl
                ret

;; section
calc_operations:
                dw calc_jump_if, fp_swap, fp_drop, fp_subtract, fp_multiply, fp_divide, fp_power, fp_or, fp_and
                rept 6
                dw fp_compare
                endm
                dw fp_add, fp_string_and
                rept 6
                dw fp_compare
                endm
                dw fp_join
                if !ZX81
                dw fp_val_string, fp_usr_string, fp_read_stream
                endif
                dw fp_negate, fp_code, fp_val, fp_len, fp_sin, fp_cos, fp_tan, fp_asn, fp_acs, fp_atn, fp_ln, fp_exp
                dw fp_int, fp_sqr, fp_sgn, fp_abs, fp_peek
                if !ZX81
                dw fp_in
                endif
                dw fp_usr, fp_str, fp_chr, fp_not, fp_duplicate, fp_modulo, calc_jump, calc_literal, calc_loop
                dw fp_is_negative, fp_is_positive, calc_end, fp_reduce_angle, fp_truncate, calc_by_breg
                dw fp_too_big           ; scales by a power of ten that no script can pass
                if !ZX81
                dw fp_to_float
                endif
                dw calc_byte, calc_number, fp_over
calc_operations_end:

;; section
fp_constants:   db 0, 0, 0, 0, 0
                if ZX81
                db 81h, 0, 0, 0, 0
                else
                db 0, 0, 1, 0, 0
                endif
                db 80h, 0, 0, 0, 0
                number_half_pi
                if ZX81
                db 84h, 20h, 0, 0, 0
                else
                db 0, 0, 10, 0, 0
                endif
