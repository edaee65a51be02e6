; The keyboard, and waiting for it.

NO_KEY          equ 0FFh
PLAIN_KEYS      equ 39
KEY_IS_DOWN     equ 3           ; in DEBOUNCE, which each field without a key shifts right

; Once a field: keeps LAST_K, and sets CD_NEW_KEY when two scans after a quiet spell agree.
; Destroys AF, BC, DE, HL.
follow_keys:
        call scan_keys
        ld de,(LAST_K)
        ld (LAST_K),hl
        ld a,l
        inc a
        jr nz,key_is_down
        srl (iy + DEBOUNCE - SYSVARS)
        ret
key_is_down:
        or a
        sbc hl,de
        ret nz
        ld hl,DEBOUNCE
        ld a,(hl)
        ld (hl),KEY_IS_DOWN
        or a
        ret nz
        set CD_NEW_KEY,(iy + CDFLAG - SYSVARS)
        ret

; In: BC = a scan. Out: carry set if it has just one key besides SHIFT, and then A = 0..38 in the
; order of the half-rows, plus 39 with SHIFT. Destroys BC, D.
key_number:
        ld a,-(KEYS_IN_HALF_ROW + 2)
        scf
        rr b
        jr c,key_unshifted
        add a,PLAIN_KEYS
key_unshifted:
        ld d,KEYS_IN_HALF_ROW
        call count_to_zero_bit
        ret nc
        ld c,b
        ld d,1
; Adds D to A for each bit of C up to its lowest zero. Out: carry set if that is its only zero.
count_to_zero_bit:
        inc c
        jr z,not_one_key
        dec c
count_bit:
        add a,d
        scf
        rr c
        jr c,count_bit
        inc c
        scf
        ret z
not_one_key:
        or a
        ret

; A key that is down now will not count until it is pressed afresh.
forget_key:
        ld (iy + DEBOUNCE - SYSVARS),KEY_IS_DOWN
        res CD_NEW_KEY,(iy + CDFLAG - SYSVARS)
        ret

; Shows the picture until a key is newly pressed. Out: A as from key_number. Destroys BC, DE, HL.
wait_for_key:
        call picture_on
        ld hl,CDFLAG
await_key:
        bit CD_NEW_KEY,(hl)
        jr z,await_key
        res CD_NEW_KEY,(hl)
        ld bc,(LAST_K)
        call key_number
        jr nc,await_key         ; it was let go while the firmware was busy
        ld b,a
        call picture_restore
        ld a,b
        ret

; Shows the picture for BC fields (from 32768: for ever), or until a key is newly pressed.
; Destroys AF, BC, DE, HL.
pause_frames:
        call picture_off        ; a new field starts at once, with the original's flicker
        inc bc                  ; the field in which it starts does not count
        ld a,b
        or c
        jr nz,pause_start
        dec bc
pause_start:
        ld (FRAMES),bc
        call show_frames
        ld (iy + FRAMES + 1 - SYSVARS),0FFh
        bit CD_SLOW,(hl)
        jp nz,count_frame
        ret

show_frames_hl:
        ld (FRAMES),hl
; The same until FRAMES has counted down to 0. Out: HL = CDFLAG.
show_frames:
        ld hl,CDFLAG
        res CD_NEW_KEY,(hl)
        call picture_on
await_frames:
        ld de,(FRAMES)          ; in one instruction, or a field could end between its two bytes
        ld a,d
        or e
        jr z,pause_over
        bit CD_NEW_KEY,(hl)
        jr z,await_frames
pause_over:
        res CD_NEW_KEY,(hl)
        jp picture_restore
