; The least that sinclair-math needs of a firmware. The test catches RST 08h and RST 10h.
;; section at 0018h
                ld hl,(CH_ADD)
                ld a,(hl)
                ret
;; section at 0020h
                jp next_character
;; section at 0028h
                jp calculate
;; section
next_character: ld hl,(CH_ADD)
                inc hl
                ld (CH_ADD),hl
                ld a,(hl)
nonsense:
fp_join:
fp_val:
fp_str:
fp_chr:
fp_usr:
fp_val_string:
fp_usr_string:
fp_read_stream: ret
