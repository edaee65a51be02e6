; Opening S: and E:: the sixteen modes, their display lists, and clearing.

BLANK_8_LINES   = $70
VERTICAL_SCROLL = $20
LOAD_ADDRESS    = $40
INTERRUPT       = $80
NMI_LIST        = $80
JUMP_AND_WAIT   = $41
ANTIC_TEXT      = 2
LIST_DMA        = $20
NORMAL_DMA      = $22
WINDOW_BYTES    = WINDOW_ROWS * TEXT_COLUMNS
GTIA_MODE_BITS  = $C0
ROWS_IN_FIRST_4K = 94
LAST_SCAN_LINE  = 244

; By mode                0    1    2    3    4    5    6    7    8    9   10   11   12   13   14   15
antic_modes:    .byte    2,   6,   7,   8,   9,  10,  11,  13,  15,  15,  15,  15,   4,   5,  12,  14
row_counts:     .byte   24,  24,  12,  24,  48,  48,  96,  96, 192, 192, 192, 192,  24,  12, 192, 192
rows_over_window: .byte  0,  20,  10,  20,  40,  40,  80,  80, 160,   0,   0,   0,  20,  10, 160, 160
row_bytes:      .byte   40,  20,  20,  10,  10,  20,  20,  40,  40,  40,  40,  40,  40,  40,  20,  40
; A byte holds two to the power of this many pixels; 0 is a character mode.
pixel_powers:   .byte    0,   0,   0,   2,   3,   2,   3,   2,   3,   1,   1,   1,   0,   0,   3,   2
gtia_modes:     .byte    0,   0,   0,   0,   0,   0,   0,   0,   0, $40, $80, $C0,   0,   0,   0,   0
.define WIDTHS          40,  20,  20,  40,  80,  80, 160, 160, 320,  80,  80,  80,  40,  40, 160, 160
widths_low:     .lobytes WIDTHS
widths_high:    .hibytes WIDTHS
; How far below RAMTOP the picture begins
.define DEPTHS  960, 640, 400, 400, 640, 1120, 2080, 4000, 7856, 7856, 7856, 7856, 1120, 640, 4000, 7856
depths_low:     .lobytes DEPTHS
depths_high:    .hibytes DEPTHS

default_colours:
        .byte $28, $CA, $94, $46, $00

screen_close:
        lda FINE
        bmi @plain
        jmp succeed
@plain: lda #0
        sta FINE
        beq editor_open

screen_open:
        lda ICAX2Z
        and #$0F
        bne open_mode
editor_open:
        lda ICAX1Z
        and #$0F
        sta ICAX1Z
        lda #0
; In: A, the mode; ICAX1Z, its options. Out: Y and N, the status. A mode that does not fit gives way to mode 0.
open_mode:
        sta DINDEX
        jsr reset_screen_settings
        lda #LAST_SCAN_LINE/2   ; let this frame finish, so that no half-built screen is seen
@beam:  cmp VCOUNT
        bne @beam
        pace OPEN
        jsr plan_screen
        bcs @build
        lda DINDEX
        beq @no_room
        jsr editor_open
@no_room:
        ldy #NO_ROOM
        rts
@build: jsr write_display_list
        lda ICAX1Z
        and #KEEP_PICTURE
        bne @show
        jsr clear_screen
        lda #0
        sta TXTROW
        lda LMARGN
        sta TXTCOL
        lda DINDEX
        bne @show
        jsr show_cursor
@show:  lda #NORMAL_DMA
        sta SDMCTL
        jmp succeed

reset_screen_settings:
        lda #>STANDARD_FONT
        sta CHBAS
        lda #2
        sta CHACT
        lda SDMCTL
        and #$FF - LIST_DMA - 1
        sta SDMCTL
        lda POKMSK
        ora #IRQ_BREAK | IRQ_KEY
        sta POKMSK
        sta IRQEN
        lda #NMI_VBLANK
        sta NMIEN
        lda #0
        sta TINDEX
        sta SWPFLG
        sta CRSINH
        ldx #LINE_COLUMNS/8 - 1
        lda #1                  ; a stop at every eighth column
@tab:   sta TABMAP,x
        dex
        bpl @tab
        ldx #4
@colour:
        lda default_colours,x
        sta COLOR0,x
        dex
        bpl @colour
        ldx DINDEX
        lda GPRIOR
        and #$FF - GTIA_MODE_BITS
        ora gtia_modes,x
        sta GPRIOR
        cpx #11
        bne @done
        lda #6                  ; this mode takes its brightness from the background
        sta COLOR4
@done:  rts

; Sets SAVMSC, TXTMSC, BOTSCR, MEMTOP, list_pointer and, in last_row, the number of rows.
; Out: carry clear if the program is in the way.
plan_screen:
        ldx DINDEX
        sec
        lda #0
        sbc depths_low,x
        sta SAVMSC
        sta list_pointer
        lda RAMTOP
        sbc depths_high,x
        sta SAVMSC+1
        sta list_pointer+1
        lda #<-WINDOW_BYTES
        sta TXTMSC
        ldy RAMTOP
        dey
        sty TXTMSC+1
        ldy #TEXT_ROWS
        lda ICAX1Z
        and #WITH_WINDOW
        beq @whole
        lda rows_over_window,x
        beq @whole
        ldy #WINDOW_ROWS
        bne @rows
@whole: lda row_counts,x
@rows:  sty BOTSCR
        sta last_row
        ; The list's length: a byte a row, three blanks, an address and a jump; then the extras.
        clc
        adc #8
        cpy #WINDOW_ROWS
        bne @halves
        adc #WINDOW_ROWS+2 - 1
@halves:
        jsr scrolls_finely
        adc #0
        ldy depths_high,x
        cpy #>$1000
        bcc @place
        adc #2 - 1
@place: sta scratch
        cpy #>4000
        bcc @below
        lda #0                  ; a long list ends with a page, so that it crosses no 1K boundary
        sta list_pointer
@below: sec
        lda list_pointer
        sbc scratch
        sta list_pointer
        bcs @top
        dec list_pointer+1
@top:   copy_word MEMTOP, list_pointer
        decrement_word MEMTOP
        lda MEMTOP
        cmp APPMHI
        lda MEMTOP+1
        sbc APPMHI+1
        rts

;; section
write_display_list:
        copy_word SDLSTL, list_pointer
        ldy #0
        lda #BLANK_8_LINES
        .repeat 3
        jsr list_byte
        .endrepeat
        ldx DINDEX
        lda antic_modes,x
        sta scratch
        ora #LOAD_ADDRESS
        jsr list_byte
        lda SAVMSC
        jsr list_byte
        lda SAVMSC+1
        jsr list_byte
        lda #1
        sta work_row
@row:   pace OPEN_ROW
        lda work_row
        cmp #ROWS_IN_FIRST_4K
        bne @plain
        lda depths_high,x
        cmp #>$1000
        bcc @plain
        pace OPEN_BIG
        lda scratch             ; ANTIC cannot count across a 4K boundary
        ora #LOAD_ADDRESS
        jsr list_byte
        lda #0
        jsr list_byte
        lda RAMTOP
        sbc #>$1000
        bcs @store
@plain: lda scratch
@store: jsr list_byte
        inc work_row
        lda work_row
        cmp last_row
        bne @row
        lda BOTSCR
        cmp #WINDOW_ROWS
        bne @end
        lda #LOAD_ADDRESS | ANTIC_TEXT
        jsr list_byte
        lda TXTMSC
        jsr list_byte
        lda TXTMSC+1
        jsr list_byte
        lda #ANTIC_TEXT
        .repeat WINDOW_ROWS-1
        jsr list_byte
        .endrepeat
@end:   jsr scrolls_finely
        bcc @jump
        jsr list_fine_rows
@jump:  lda #JUMP_AND_WAIT
        jsr list_byte
        lda SDLSTL
        jsr list_byte
        lda SDLSTL+1
list_byte:
        sta (list_pointer),y
        iny
        rts

; Out: carry set if the screen has text, and FINE asks for it to scroll finely. Keeps A, X and Y.
scrolls_finely:
        pha
        clc
        lda FINE
        beq @done
        lda DINDEX
        beq @yes
        lda BOTSCR
        eor #WINDOW_ROWS
        bne @done
@yes:   sec
@done:  pla
        rts

; Makes the rows of text that end at Y in the display list scroll, and adds the row that comes into view below them.
list_fine_rows:
        lda #ANTIC_TEXT
        sta (list_pointer),y
        tya
        pha
        dey
        lda #ANTIC_TEXT | VERTICAL_SCROLL | INTERRUPT
        sta (list_pointer),y
        ldx BOTSCR
        dex
        dex
        lda #ANTIC_TEXT | VERTICAL_SCROLL
@row:   dey
        sta (list_pointer),y
        dex
        bne @row
        dey
        dey
        dey
        ora #LOAD_ADDRESS
        sta (list_pointer),y
        set_word VDSLST, fine_interrupt_entry
        lda #NMI_VBLANK | NMI_LIST
        sta NMIEN
        pla
        tay
        iny
        rts

; Hides the extra row, by drawing it in the background's brightness.
fine_interrupt:
        pha
        lda COLOR0+2
        sta WSYNC
        sta COLPM0+5
        pla
        rti

;; section
; Clears from SAVMSC up to RAMTOP, which programs also use to wipe other memory.
clear_screen:
        ldy SAVMSC
        ldx SAVMSC+1
        lda RAMTOP
        cpx RAMTOP
        bcc @limit
        ldx DINDEX              ; a picture above RAMTOP: only as many pages as the mode has
        lda depths_high,x
        adc SAVMSC+1
        ldx SAVMSC+1
@limit: sta scratch
        lda #0
        sta cell
@page:  stx cell+1
@byte:  sta (cell),y
        iny
        bne @byte
        inx
        cpx scratch
        bne @page
        lda #$FF
        ldx #3
@map:   sta LOGMAP,x
        dex
        bpl @map
        copy_word OLDADR, SAVMSC
        lda #0
        sta OLDCHR
home_cursor:
        lda #0
        sta ROWCRS
        sta COLCRS+1
        sta BUFSTR
        jsr carriage_return
        sta BUFSTR+1
        sta LOGCOL
        rts

; Only text has a margin. Out: A, the column.
carriage_return:
        lda #0
        sta COLCRS+1
        ldx DINDEX
        bne @store
        lda LMARGN
@store: sta COLCRS
        rts
