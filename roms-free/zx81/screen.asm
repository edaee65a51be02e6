; The display file, and where the next character goes.
;
; A row ends at its NEWLINE, however short it is, and grows as it is printed in. The picture may be drawn at any
; moment, so each change is ordered to leave at least 25 NEWLINEs ahead of anything that is no character.

FULL_SCREEN_TOP equ 4Dh                 ; with RAMTOP below this page, cleared rows are left collapsed
FULL_SCREEN_SIZE equ 1+SCREEN_ROWS*(SCREEN_COLUMNS+1)
ROW_END         equ 1                   ; S_POSN once a row is full
ROW_START       equ SCREEN_COLUMNS+1

; RST 10h: prints the character in A, or NEWLINE, on the screen or the printer. Keeps AF, and keeps BC, DE and HL in
; the alternate registers.
print_char:     exx
                push af
                call print_code
                pop af
                exx
                ret

print_code:     ld hl,FLAGS
                cp NEWLINE
                jr z,print_newline
                and a
                jr z,print_cell
                res FLAG_AFTER_SPACE,(hl)
print_cell:     bit FLAG_PRINTER,(hl)
                jp nz,buffer_cell
                ld e,a
                ld bc,(S_POSN)
                ld a,(DF_SZ)
                cp b
                jr nc,screen_full
put_in_row:     ld hl,(DF_CC)
                ld a,(hl)
                cp NEWLINE
                jr nz,put_here
                dec c                   ; ROW_END. A program that POKEs S_POSN gets longer rows
                jr nz,grow_row
                call wrap_row
                jr put_in_row
grow_row:       push de
                ld bc,1
                call make_room
                inc hl
                pop de
                pace ROW_GROWN
put_here:       ld (hl),e
                inc hl
                ld (DF_CC),hl
                dec (iy+S_POSN-SYSVARS)
                pace CELL
                ret

print_newline:  pace NEWLINE
                set FLAG_AFTER_SPACE,(hl)
                bit FLAG_PRINTER,(hl)
                jp nz,printer_newline
; Keeps DE.
next_row:       call check_row
                ld a,SCREEN_ROWS+1
                sub (iy+S_POSN+1-SYSVARS)
                ld b,a
                ld c,0
                jr locate_cell

; The same from the NEWLINE at HL, without counting the rows; report 5 if that was the last. Keeps DE.
wrap_row:       inc hl
                ld (DF_CC),hl
                ld (iy+S_POSN-SYSVARS),ROW_START
                dec (iy+S_POSN+1-SYSVARS)
; Report 5 if the print position is in the lower screen.
check_row:      ld a,(DF_SZ)
                cp (iy+S_POSN+1-SYSVARS)
                ret c
screen_full:    fail REPORT_SCREEN

; Moves the print position to row B, column C; on the printer, to the column.
print_at:       ld a,c
                cp SCREEN_COLUMNS
                jp nc,out_of_range
                ld a,SCREEN_ROWS-1
                sub b
                jp c,out_of_range
                set FLAG_AFTER_SPACE,(iy+FLAGS-SYSVARS)
                bit FLAG_PRINTER,(iy+FLAGS-SYSVARS)
                jp nz,printer_column
                cp (iy+DF_SZ-SYSVARS)
                jr c,screen_full
; The same with no checks. A row that is too short is padded.
locate_cell:    ld a,SCREEN_ROWS
                sub b
                ld h,a
                ld a,ROW_START
                sub c
                ld l,a
                ld (S_POSN),hl
                push bc
                ld a,b
                call row_address
                pop bc
                ld b,0
                inc c
                ld a,NEWLINE
                cpir
                dec hl
                ld a,c
                and a
                jr z,cell_located
                pace ROW_PADDED
                call open_room
                ld h,d
                ld l,e
                inc hl
                ld b,c
                call blank_down
cell_located:   ld (DF_CC),hl
                ret

; The same for the position whose S_POSN is in BC.
restore_position:
                ld a,SCREEN_ROWS
                sub b
                ld b,a
                ld a,ROW_START
                sub c
                ld c,a
                jr locate_cell

;; section
; Fills B bytes with spaces, from DE downwards. Out: DE = the byte below them.
blank_down:     xor a
blank_next:     ld (de),a
                dec de
                djnz blank_next
                ret

; Out: HL = the start of row A. It counts from the bottom, so the top rows take longest, as on the original. Keeps DE.
row_address:    push de
                ld e,a
                ld hl,(VARS)
                dec hl
row_before:     ld a,NEWLINE
                ld b,a
                cpdr
                inc e
                ld a,e
                cp SCREEN_ROWS+1
                jr c,row_before
                inc hl
                inc hl
                pop de
                ret


;; section
; Clears the lower screen and moves to its second row. Leaves DF_SZ at 0, so that it can be printed in.
open_lower:     call clear_lower
                set FLAG_AFTER_SPACE,(iy+FLAGS-SYSVARS)
                ld (iy+DF_SZ-SYSVARS),0
                jp next_row

cmd_cls:        call end_of_statement
paced_cls:      ld a,(RAMTOP+1)
                cp FULL_SCREEN_TOP
                jr c,clear_screen
                pace CLS
                ld hl,(D_FILE)
                ld bc,FULL_SCREEN_SIZE
                add hl,bc
                ld bc,(VARS)
                scf
                sbc hl,bc
                jr c,clear_screen
                inc hl
; The original opens each of the HL cells that SCROLL has left out, one at a time, and moves the variables up for each.
cls_cell:       push hl
                pace CLS_CELL
                call pace_variables
                pop hl
                dec hl
                ld a,h
                or l
                jr nz,cls_cell
clear_screen:   ld b,SCREEN_ROWS
                jr clear_rows

clear_lower:    ld b,(iy+DF_SZ-SYSVARS)
; Clears the bottom B rows, and moves the print position to the first of them.
clear_rows:     ld c,ROW_START
                ld (S_POSN),bc
                ld a,SCREEN_ROWS
                sub b
                call row_address
                ld (DF_CC),hl
                ex de,hl
                ld hl,(VARS)
                call distance
                ld a,(RAMTOP+1)
                cp FULL_SCREEN_TOP
                jr c,collapse_rows
                call size_of_spaces
                ld e,a
                ld d,0
                add hl,de
                sbc hl,bc
                jr z,fill_rows          ; they are full already
                call collapse_rows
                call size_of_spaces
                ld b,h
                ld c,l
                ld hl,(STKEND)
                add hl,bc
                inc h                   ; a page to spare, or the rows stay collapsed
                sbc hl,sp
                ret nc
                ld hl,(VARS)
                dec hl
                call make_room
fill_rows:      ld de,(VARS)
                dec de
                ld c,(iy+S_POSN+1-SYSVARS)
fill_row:       ld a,NEWLINE
                ld (de),a
                dec de
                ld b,SCREEN_COLUMNS
                call blank_down
                dec c
                jr nz,fill_row
                ret

collapse_rows:  ld hl,(DF_CC)
                ld b,(iy+S_POSN+1-SYSVARS)
collapse_row:   ld (hl),NEWLINE
                inc hl
                djnz collapse_row
                ex de,hl
                ld hl,(VARS)
                jp reclaim_between

; Out: A = the number of rows being cleared, HL = 32 times that.
size_of_spaces: ld a,(S_POSN+1)
                ld l,a
                ld h,0
                rept 5
                add hl,hl
                endm
                ret

;; section
; Takes as long as moving the variables would. Destroys BC, DE and HL.
pace_variables: ld de,(VARS)
                ld hl,(E_LINE)
                call distance
                ld h,d
                ld l,e
                ldir                    ; onto itself
                ret

;; section
cmd_scroll:     call end_of_statement
; Drops the top row, and starts a collapsed one at the bottom of the upper screen.
scroll:         ld a,SCREEN_ROWS
                sub (iy+DF_SZ-SYSVARS)
                push af
                call row_address
                push hl
                ld hl,(VARS)
                ld a,(hl)
                ld (hl),NEWLINE         ; a spare, while the top row's is gone
                ex (sp),hl
                push af
                ex de,hl
                ld hl,(D_FILE)
                inc hl
                push hl
                ld a,NEWLINE
                ld b,a
                cpir
                ex de,hl
                call distance
                ex de,hl
                pop de
                call copy_bytes
                ld a,NEWLINE
                ld (de),a
                inc de
                pop af
                pop bc
                ld (bc),a
                call reclaim_between
                pace SCROLL
                call pace_variables
                pop bc
                dec b
                ld c,0
                jp locate_cell

;; section
; Machine code chooses between the two by the low byte of T_ADDR.
T_ADDR_PLOT     equ 9Bh
T_ADDR_UNPLOT   equ 0A0h
T_ADDR_LIMIT    equ 9Eh
PLOT_TOP        equ 43
QUADRANTS_FLIP  equ INVERSE+0Fh         ; a block with its bottom right quadrant set is the inverse of one without

cmd_unplot:     ld a,T_ADDR_UNPLOT
                jr plot_statement
cmd_plot:       ld a,T_ADDR_PLOT
plot_statement: ld (T_ADDR),a
                call last_two_numbers
plot_stacked:   call pop_point
; Plots or unplots x = C, y = B.
plot_point:     pace PLOT
                ld (COORDS),bc
                ld a,PLOT_TOP
                sub b
                jp c,out_of_range
                ld b,a
                ld a,1
                srl b
                jr nc,plot_half
                ld a,4
plot_half:      srl c
                jr nc,plot_quadrant
                add a,a
plot_quadrant:  push af
                call print_at
                ld a,(hl)
                and 7Fh
                cp 8
                ld a,0
                jr nc,plot_block
                or (hl)
                jp p,plot_block
                xor QUADRANTS_FLIP
plot_block:     pop bc
                or b
                ld c,a
                ld a,(T_ADDR)
                cp T_ADDR_LIMIT
                ld a,c
                jr c,plot_drawn
                xor b
plot_drawn:     cp 8
                jp c,print_code
                xor QUADRANTS_FLIP
                jp print_code

; x y -> B = x, C = y. As on the original, their signs are ignored. Report B unless both are bytes.
pop_sizes:      call pop_size
                push af
                call pop_size
                pop bc
                ld c,b
                ld b,a
                ret

pop_size:       call pop_a
                ret nc
                jp out_of_range
