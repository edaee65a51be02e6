; Signs, addition and subtraction, and the packing and unpacking that all four rules share.
; The roundings are those that give the originals' results, bit for bit.

fp_abs:         call top_address
                inc hl
                bit 7,(hl)
                ret z
fp_negate:      call top_address
                ld a,(hl)
                or a
                if FP_SHORT
                jr z,fp_negate_short
                else
                ret z
                endif
                inc hl
                ld a,(hl)
                xor 80h
                ld (hl),a
                ret

                if FP_SHORT
fp_negate_short:
                call fp_load_short
                ld a,c
                cpl
                ld c,a
                jp fp_store_integer
                endif

;; section
fp_subtract:
                if FP_SHORT = 0
                call top_address
                ld a,(hl)
                or a
                jr nz,fp_take_away
                pace FP_SUBTRACT_ZERO   ; quick on the original, which game loops feel: an unpressed key gives 0
                jp fp_drop
                endif
fp_take_away:   pace FP_SUBTRACT
                call fp_negate
fp_add:         call fp_operands
                if FP_SHORT
                ld a,(de)
                or (hl)
                jr nz,fp_add_long
                push hl
                push de
                inc hl
                inc de
                ld a,(de)
                add a,(hl)
                ld b,a                  ; the sum of the sign bytes
                inc hl
                inc de
                ld a,(de)
                add a,(hl)
                ld c,a
                inc hl
                inc de
                ld a,(de)
                adc a,(hl)
                ld e,a
                ld a,b
                adc a,0
                jr z,fp_sum_fits
                cp 0FFh
                jr nz,fp_sum_is_long
                ld a,c
                or e
                ld a,0FFh
                jr z,fp_sum_is_long     ; -65536 has no short form
fp_sum_fits:    ld (hl),e
                dec hl
                ld (hl),c
                dec hl
                ld (hl),a
                pop de
                pop hl
                ret
fp_sum_is_long: pop de
                pop hl
                endif

fp_add_long:    pace FP_ADD
                call fp_unpack_both
                ld a,b
                cp c
                jr nc,fp_align
                ld b,c
                ld c,a
                ex de,hl
                exx
                ex de,hl
                ld a,b
                ld b,c
                ld c,a
                exx
; The smaller number is rounded to the larger one's last place, with a tie going towards plus infinity.
fp_align:       ld a,c
                or a
                jr z,fp_sum_done
                ld a,b
                sub c
                jr z,fp_aligned
                cp 33
                jr nc,fp_sum_done
                ld c,a
                exx
                bit 7,c
                jr z,fp_align_ready
                ld a,d
                or e
                dec de
                exx
                jr nz,fp_align_bit
                dec de
                exx
fp_align_ready: exx
fp_align_bit:   srl d
                rr e
                exx
                rr d
                rr e
                exx
                dec c
                jr nz,fp_align_bit
fp_aligned:     exx                     ; carry = the rounding
                push af
                ld a,b
                xor c
                jp m,fp_difference
                pop af
                adc hl,de
                exx
                adc hl,de
                jr nc,fp_sum_done
                rr h
                rr l
                exx
                rr h
                rr l
                sbc a,a
                or b
                xor b                   ; bit 7: a half was lost and the sum is positive
                exx
                and 80h
                ld e,b
                ld d,0
                inc de
                jr fp_finish

fp_difference:  pop af
                sbc hl,de
                exx
                sbc hl,de
                jr nc,fp_sum_done
                ex de,hl
                exx
                ld b,c
                ex de,hl
                xor a
                sbc hl,hl
                sbc hl,de
                exx
                ld hl,0
                sbc hl,de
fp_sum_done:    ld e,b
                xor a
                ld d,a

; Normalises and rounds a result, and writes it over the top value.
; In: HL and HL' = the high and low halves of the mantissa, A = the bits below, DE = the exponent, bit 7 of B' = the sign.
fp_finish:      ld b,32
fp_normalise:   bit 7,h
                jr nz,fp_round
                add a,a
                exx
                adc hl,hl
                exx
                adc hl,hl
                dec de
                djnz fp_normalise
fp_vanish:      call top_address
                jp fp_store_zero
fp_round:       add a,a
                ld bc,0
                exx
                ld de,0
                adc hl,de
                exx
                adc hl,bc
                jr nc,fp_check_exponent
                inc de
fp_check_exponent:
                ld a,d
                or a
                jp m,fp_vanish
                jr nz,fp_too_big
                or e
                jr nz,fp_pack
                inc e                   ; half the smallest number, or more, rounds up to it
                sbc hl,hl
                exx
                sbc hl,hl
                exx
fp_pack:        exx
                push hl
                ld a,b
                exx
                xor h
                and 80h
                xor h
                ld b,l
                ld hl,(STKEND)
                ld c,e
                pop de
                dec hl
                ld (hl),e
                dec hl
                ld (hl),d
                dec hl
                ld (hl),b
                dec hl
                ld (hl),a
                dec hl
                ld (hl),c
                ret

fp_too_big:     rst 08h
                db FP_TOO_BIG

;; section
; In: HL = x, DE = y. Out: x's exponent in B, mantissa in HL and HL', sign in bit 7 of B'; y's in C, DE and DE', and C'.
fp_unpack_both: push de
                call fp_unpack
                ex de,hl
                ex (sp),hl
                ld b,c
                exx
                ex de,hl
                ld b,c
                exx
                call fp_unpack
                pop hl
                ret

; Unpacks the number at HL as y above. Keeps B, B' and HL'.
fp_unpack:
                if FP_SHORT
                call fp_lengthen
                endif
                ld c,(hl)
                inc hl
                ld d,(hl)
                inc hl
                ld e,(hl)
                inc hl
                ld a,(hl)
                inc hl
                ld l,(hl)
                ld h,a
                push hl
                ld a,d
                exx
                pop de
                ld c,a
                exx
                ld a,c
                or a
                ret z
                set 7,d
                ret
