; The ZX81's picture. The program runs in the blank lines above and below it, which NMIs count in A', up to 0.
; When a margin is over, IX says what comes next: the picture or the field sync.
; There is one way of drawing only: to wait in FAST, the firmware switches to SLOW for the while.

NMI_ON_PORT     equ 0FEh
NMI_OFF_PORT    equ 0FDh
MARGIN_50       equ 55
MARGIN_60       equ 31
SYNC_PADDING    equ 29          ; makes the field 310 or 262 scan lines
OWN_SYNC_PADDING equ 14         ; and 311 under a program's own picture
R_FIRST_LINE    equ 7Fh - 4     ; brings the first interrupt in step with the line timer

;; section at 0066h
; A blank line. It takes as long as leaves the program a quarter of the machine's time.
blank_line:
        ex af,af'
        inc a
        jr z,margin_over
        nop
        nop
        ex af,af'
        ret
margin_over:
        ex af,af'
        push af
        push bc
        push de
        push hl
        ld hl,(D_FILE)
        set 7,h                 ; as a program's own picture routine expects
        halt                    ; the next NMI ends this at an exact moment
        out (NMI_OFF_PORT),a
        jp (ix)

;; section
; In: HL = the display file.
draw_picture:
        bit CD_MOVING,(iy + CDFLAG - SYSVARS)
        jp z,picture_chosen
        ld hl,blank_picture
picture_chosen:
        set 7,h
        ld bc,256 * (SCREEN_ROWS + 1) + 1
        ld a,R_FIRST_LINE
        call show_rows
rows_shown:
        ld ix,field_sync
        ld a,(MARGIN)
        inc a
        jp start_margin

; Reading the keyboard starts the sync, and the OUT in start_margin ends it.
field_sync:
        call follow_keys
        call count_frame
        ld b,SYNC_PADDING
hold_field_sync:
        djnz hold_field_sync
        in a,(KEY_PORT)
        and 1 << BIT_50_HZ
        ld a,MARGIN_50
        jr nz,margin_chosen
        ld a,MARGIN_60
margin_chosen:
        ld (MARGIN),a
        ld b,a
        ld a,ixh
        cp high SYSVARS
        ld a,b
        sbc a,-1                ; a program's own picture starts a line later
        ld ix,draw_picture
        jp start_margin

; For a program that points IX at a picture routine of its own. That calls this when its picture is done, and is
; returned to after the bottom margin.
own_picture_done:
        pop ix
        ld a,(MARGIN)
        jp start_margin

; It then calls this, sets IX again and jumps to resume_program.
own_field_sync:
        push af
        push bc
        push de
        push hl
        ld b,OWN_SYNC_PADDING
own_sync_wait:
        djnz own_sync_wait
        jr field_sync

; Counts the low 15 bits of FRAMES down. A timed PAUSE stays at zero. Destroys AF, HL.
count_frame:
        ld hl,(FRAMES)
        ld a,h
        or l
        ret z
        ld a,h
        and 80h
        dec hl
        or h
        ld h,a
        ld (FRAMES),hl
        ret

blank_picture:
        ds SCREEN_ROWS + 1,NEWLINE

;; section at 029Bh
; Lets the program run for A - 1 blank lines, or at first C - 1. A picture routine may join this at any of its labels.
margin_in_c:
        ld a,c
        nop
        nop
start_margin:
        cpl
        add a,2
count_margin:
        ex af,af'
enable_margin:
        out (NMI_ON_PORT),a
resume_program:
        pop hl
        pop de
        pop bc
        pop af
        ret

;; section
; Sets the registers that the picture needs, and leaves it off.
video_reset:
        out (NMI_OFF_PORT),a
        di
        im 1
        ld a,FONT / 256
        ld i,a
        res CD_MOVING,(iy + CDFLAG - SYSVARS)
        jr picture_off

; FAST and SLOW. Destroy AF.
set_fast:
        res CD_SLOW,(iy + CDFLAG - SYSVARS)
; Stops the picture, whatever the mode.
picture_off:
        out (NMI_OFF_PORT),a
        res CD_PICTURE,(iy + CDFLAG - SYSVARS)
        ret

set_slow:
        set CD_SLOW,(iy + CDFLAG - SYSVARS)
; Starts or stops the picture as the mode asks. Destroys AF.
picture_restore:
        bit CD_SLOW,(iy + CDFLAG - SYSVARS)
        jr z,picture_off
; Starts the picture, whatever the mode. Destroys AF.
picture_on:
        bit CD_PICTURE,(iy + CDFLAG - SYSVARS)
        ret nz
        set CD_PICTURE,(iy + CDFLAG - SYSVARS)
        ld ix,field_sync
        ld a,-1
        ex af,af'
        out (NMI_ON_PORT),a
        ret
