; Points and straight lines, and the functions that read the screen.

PLOT_MASK       equ 0F8h        ; a point changes only its cell's ink, unless colour items say otherwise

; In: C = x, B = y from the bottom; report B above the top. Out: HL = the point's byte, A = its place there, 0 to 7.
; Keeps BC and DE.
pixel_address:  ld a,TOP_PIXEL_ROW
                sub b
                jp c,out_of_range
; The same for the pixel row A from the top.
byte_address:   ld h,a
                rlca
                rlca
                ld l,a          ; bits 5-7: the row within a third of the screen
                ld a,c
                rrca
                rrca
                rrca
                xor l
                and COLUMNS-1
                xor l
                ld l,a
                ld a,h
                rrca
                rrca
                rrca
                xor h
                and 18h
                xor h
                and 1Fh
                or high SCREEN
                ld h,a
                ld a,c
                and 7
                ret

;; section
; In: C = x, B = y. Out: HL = the point's byte, A = its bit. Keeps BC and DE.
pixel_mask:     call pixel_address
                push hl
                ld hl,pixel_bits
                add a,l
                ld l,a
                adc a,h
                sub l
                ld h,a
                ld a,(hl)
                pop hl
                ret
pixel_bits:     db 80h,40h,20h,10h,8,4,2,1

;; section
; Pops two numbers as magnitudes up to 255. Out: B = the top one, C = the other; D and E = their signs, 1 or -1.
pop_pair:       call pop_signed
                push bc
                call pop_signed
                ld e,b
                pop hl
                ld d,h
                ld b,l
                ret
pop_signed:     call pop_a
                jp c,out_of_range
                ld b,1
                ret z
                ld b,-1
                ret

;; section
; Reads the colour items and the two numbers that PLOT, DRAW and CIRCLE start with.
graphic_operands: call is_running
                jr z,graphic_colours
                call open_upper
                res P_PAPER_CONTRAST,(hl)
                dec hl
                ld a,(hl)
                or PLOT_MASK
                ld (hl),a
graphic_colours: rst 18h
                call colour_item
                jp nc,two_numbers
                rst 18h
                call graphic_separator
                jr z,graphic_colours
                jp nonsense

;; section
; Passes A, the current character, if it is a comma or a semicolon. Out: Z if it was.
graphic_separator: cp CHAR_COMMA
                jr z,graphic_separated
                cp CHAR_SEMICOLON
                ret nz
graphic_separated: rst 20h
                cp a
                ret

;; section
cmd_plot:       pace PLOT
                call graphic_operands
                call end_of_statement
plot_stacked:   call pop_pair
; Plots C, B in the temporary colours. Keeps BC and DE.
plot_point:     ld (COORDS),bc
                call pixel_mask
                bit P_INVERSE,(iy+P_FLAG-SYSVARS)
                jr nz,plot_inverse
                bit P_OVER,(iy+P_FLAG-SYSVARS)
                jr nz,plot_over
                or (hl)
plot_store:     ld (hl),a
plot_colours:   jp paint_cell
plot_over:      xor (hl)
                jp plot_store
plot_inverse:   bit P_OVER,(iy+P_FLAG-SYSVARS)
                jr nz,plot_colours
                cpl
                and (hl)
                jr plot_store

;; section
draw_stacked:   call pop_pair
; Draws from COORDS, C pixels across and B up, in the directions E and D (1 or -1).
; There is a step for each pixel of the longer side, and it is diagonal whenever the line has strayed half a pixel.
draw_line:      ld l,e          ; HL becomes the straight step
                ld a,c
                cp b
                ld h,0
                jr nc,line_oriented
                ld l,h
                ld h,d
                ld c,b
                ld b,a
line_oriented:  ld a,c          ; C = the longer side, B = the shorter
                and a
                ret z
                ld (STEPS_LEFT),a
                rra
line_step:      push hl
                sub c
                add a,b
                jr c,line_diagonal
                add a,c
line_moves:     push af
                push bc
                ld bc,(COORDS)
                ld a,b
                add a,h
                ld b,a
                ld a,c
                add a,l
                ld c,a
                rra
                xor l           ; a step right must not carry, and a step left must
                jp m,out_of_range
                call plot_point
                pace LINE_STEP
                pop bc
                pop af
                pop hl
                dec (iy+STEPS_LEFT-SYSVARS)
                jp nz,line_step
                ret
line_diagonal:  ld h,d
                ld l,e
                jp line_moves

;; section
; POINT: pops x and y, and stacks 1 for ink or 0 for paper.
fn_point:       call pop_pair
stack_point:    call pixel_mask
                and (hl)
                neg
                jp push_carry

;; section
; ATTR: pops a row and a column, and stacks the attribute.
fn_attr:        call pop_pair
stack_attribute: ld l,c
                ld h,0
                add hl,hl
                add hl,hl
                add hl,hl
                add hl,hl
                add hl,hl
                ld e,b
                ld d,high ATTRIBUTES
                add hl,de
                ld a,(hl)
                jp push_a

;; section
; SCREEN$: pops a row and a column, and stacks the character of the font that is there, plain or inverse, or "".
fn_screen:      call pop_pair
stack_cell_text: ld a,c
                call row_address
                ld a,b
                xor l
                ld l,a
                ex de,hl
                ld hl,(CHARS)
                inc h
                ld c,CHAR_SPACE
screen_glyph:   push de
                push hl
                ld a,(de)
                xor (hl)
                ld b,a                  ; 0 if the cell is plain, FFh if it is inverse
                inc a
                cp 2
                jr nc,screen_differs
screen_row:     inc d
                inc hl
                ld a,d
                and 7
                jr z,screen_same
                ld a,(de)
                xor (hl)
                xor b
                jr z,screen_row
screen_differs: pace GLYPH_PASSED
                pop hl
                ld de,8
                add hl,de
                pop de
                inc c
                jp p,screen_glyph
                and a
                jp stack_character

screen_same:    pop hl
                pop de
                ld a,c
                scf
                jp stack_character
