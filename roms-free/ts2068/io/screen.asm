; The display file: positions, clearing and scrolling. The lower screen is the bottom DF_SZ rows, and its rows are
; counted from its own top.

; Out: carry for the printer; otherwise Z for the upper screen and NZ for the lower. Destroys only A.
which_device:   ld a,(FLAGS)
                rra
                rra
                bit TV_LOWER,(iy+TV_FLAG-SYSVARS)
                ret

;; section
; Out: BC = the print position, and the flags of which_device.
get_position:   call which_device
                ld bc,(P_POSN)
                ret c
                ld bc,(S_POSN)
                ret z
                ld bc,(S_POSNL)
                ret

;; section
; In: BC = a position. Out: HL = its cell's first byte. Keeps BC and DE.
cell_address:   call which_device
                ld hl,(PR_CC)   ; programs poke its high byte to print large letters on the screen
                ld l,0
                jr c,cell_in_row
                ld a,ROW_ZERO
                jr z,cell_of_row
                add a,ROWS
                sub (iy+DF_SZ-SYSVARS)
cell_of_row:    sub b
                call row_address
cell_in_row:    ld a,COLUMN_ZERO
                sub c
                add a,l
                ld l,a
                ret

;; section
; Out: HL = the first byte of screen row A. Keeps A, BC and DE.
row_address:    push af
                add a,a
                add a,a
                add a,a
                push bc
                ld c,0
                call byte_address
                pop bc
                pop af
                ret

;; section
; In: HL = a byte of the display file. Out: HL = its attribute. Keeps BC and DE.
attribute_address: ld a,h
                and 18h
                rrca
                rrca
                rrca
                add a,high ATTRIBUTES
                ld h,a
                ret

;; section
; What must happen between a command being accepted and being run.
before_command: bit FLAGS2_LISTING,(iy+FLAGS2-SYSVARS)
                call nz,clear_screen
                set FLAG_L_MODE,(iy+FLAGS-SYSVARS)
; Clears the lower screen, and lets all that is on the upper one scroll away without a question.
dismiss_lower:  ld a,ROWS+1
                sub (iy+S_POSN+1-SYSVARS)
                ld (SCR_CT),a
                jr clear_lower

cmd_cls:        pace CLS
                call end_of_statement
clear_screen:   call clear_display
; Clears the lower screen, shrinks it to two rows and leaves it open. That undoes POKEs to its channel's routines.
clear_lower:    ld hl,TV_FLAG
                res TV_CLEAR_AT_KEY,(hl)
                res TV_LOWER,(hl)
                ld b,(iy+DF_SZ-SYSVARS)
                ld a,LOWER_ROWS
                ld (DF_SZ),a
                cp b
                call c,clear_bottom_rows
                ld b,LOWER_ROWS
                call open_lower
                call clear_bottom_rows
                call restore_output
                inc hl
                ld (hl),low KEY_ENTRY
                inc hl
                ld (hl),high KEY_ENTRY
                ld b,ROW_ZERO-1
                jr start_row

; Clears all rows as the upper screen, which is left open.
clear_display:  ld hl,0
                ld (COORDS),hl
                res FLAGS2_LISTING,(iy+FLAGS2-SYSVARS)
                ld b,ROWS
; Opens the upper screen with its usual output routine, clears its first B rows and prints from the top.
clear_upper:    call open_upper
                xor a
                call clear_rows
                call restore_output
                ld (iy+SCR_CT-SYSVARS),1
                ld b,ROW_ZERO
start_row:      xor a
                ld (PENDING_CONTROL),a
                ld c,COLUMN_ZERO
; Moves the print position to BC. Keeps BC and DE.
set_position:   call cell_address
store_position: call which_device
                jr c,set_on_printer
                jr nz,set_in_lower
                ld (S_POSN),bc
                ld (DF_CC),hl
                ret
set_in_lower:   ld (S_POSNL),bc
                ld (ECHO_E),bc
                ld (DF_CCL),hl
                ret
set_on_printer: ld (iy+P_POSN-SYSVARS),c
                ld (PR_CC),hl
                ret

;; section
; Clears the bottom B rows, in the permanent colours or, if the lower screen is open, the border's.
clear_bottom_rows: ld a,ROWS
                sub b
; The same for B rows from row A.
clear_rows:     push bc
                call row_address
                push af
                xor a
                ld b,8
clear_strip:    call fill_strip
                inc h
                djnz clear_strip
                dec h
                call attribute_address
                call which_device
                ld a,(ATTR_P)
                jr z,clear_colours
                ld a,(BORDCR)
clear_colours:  call fill_strip
                pop af
                pop bc
                inc a
                djnz clear_rows
                ret

;; section
; Fills the 32 bytes at HL with A. Keeps A, BC and HL.
fill_strip:     ld d,b
                ld e,l
                ld b,COLUMNS/2
fill_two:       ld (hl),a
                inc l
                ld (hl),a
                inc l
                djnz fill_two
                ld b,d
                ld l,e
                ret

;; section
; Copies the 32 bytes at HL to DE. Keeps A, BC, DE and HL. LDIR would make scrolling slower than the original's.
copy_strip:     push bc
                push de
                push hl
                ld bc,COLUMNS
copy_half:      rept COLUMNS/2
                ldi
                endm
                jp pe,copy_half
                pop hl
                pop de
                pop bc
                ret

;; section at SCROLL_ENTRY
scroll_screen:  ld b,ROWS-1
                jp scroll_bottom_rows   ; an entry point too

;; section
; Moves the bottom B rows up one, and clears the last.
scroll_bottom_rows: ld a,ROWS-1
                sub b
; Moves the B rows under row A up one, and clears the last.
scroll_rows:    push bc
                call row_address
                ex de,hl
                inc a
                call row_address
                push af
                ld b,8
scroll_strip:   call copy_strip
                inc h
                inc d
                djnz scroll_strip
                dec h
                call attribute_address
                ld d,h
                ld e,l
                ld bc,-COLUMNS
                add hl,bc
                ex de,hl
                call copy_strip
                pop af
                pop bc
                djnz scroll_rows
                inc b
                jp clear_rows

;; section
; Makes sure that row B can be printed on, by scrolling the upper screen or by growing the lower.
; Out: B = where that row is now. Keeps C and DE.
reach_row:      call which_device
                ret c
                push de
                push bc
                jr nz,grow_lower
                ld a,(DF_SZ)
                cp b
                jr c,row_reached
                jr nz,out_of_screen
                call scroll_upper
                pop bc
                inc b
                pop de
                ret
grow_lower:     pop bc
                push bc
                ld a,b
                cp LOWER_ROWS
                jr c,out_of_screen
                ld hl,DF_SZ
                add a,(hl)
                cp ROWS+1
                jr nc,row_reached
                ld b,(hl)
                inc (hl)
                ld a,(S_POSN+1)
                dec a
                cp (hl)
                jr nc,grow_by_scrolling
                ld bc,(S_POSN)  ; it has met the upper screen's print position, and pushes it up
                inc b
                res TV_LOWER,(iy+TV_FLAG-SYSVARS)
                call set_position
                set TV_LOWER,(iy+TV_FLAG-SYSVARS)
                ld b,ROWS-1
grow_by_scrolling: call scroll_bottom_rows
                jr grow_lower
row_reached:    pop bc
                pop de
                ret
out_of_screen:  fail REPORT_SCREEN

;; section
; Scrolls to make a new last row in the upper screen. In: A = DF_SZ.
scroll_upper:   cpl
                add a,ROWS
                ld b,a          ; that row's number
                bit TV_LISTING,(iy+TV_FLAG-SYSVARS)
                jp nz,scroll_listing
                push bc
                ld hl,SCR_CT
                dec (hl)
                jr nz,scroll_allowed
                inc a
                ld (hl),a
                ld hl,(ATTR_T)
                push hl
                ld a,(P_FLAG)
                push af
                set FLAG_L_MODE,(iy+FLAGS-SYSVARS)
                ld de,scroll_question
                call prompt_for_key
                cp TOKEN_STOP
                jr z,break_repeats
                or NAME_BIT
                cp CHAR_SPACE
                jr z,break_repeats
                cp 'n'
                jr z,break_repeats
                call open_upper
                pop af
                pop hl
                call use_colours
scroll_allowed: call scroll_screen
; The new row came up in the lower screen's colours, and the bottom one was cleared in the upper's: exchange them.
                pop af
recolour_row:   call row_address
                call attribute_address
                ld b,(hl)
                ld a,(ATTR_P)
                call fill_strip
                ld hl,ATTRIBUTES+(ROWS-1)*COLUMNS
                ld a,b
                jp fill_strip
break_repeats:  fail REPORT_BREAK_REPEATS

;; section
scroll_question: db "scroll",'?'+LAST_BIT
