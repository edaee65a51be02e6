; The restarts, power-on and NEW.

;; section at 0000h
                di
                jp power_on

; Stops with the report whose code, less one, follows the restart.
;; section at 0008h
                pop hl
                ld a,(hl)
                jp raise_a

;; section at 0010h
                jp print_char
                db 0FFh                 ; the TS2068's manual has programs read the ROM's revision here

; The current character of the line in A, and its address in HL.
;; section at 0018h
                ld hl,(CH_ADD)
                dec hl
                jr character_after
jump_to_hl:     jp (hl)
jump_for_program:
                jp (hl)                 ; the same, where the machine checks HL
; At 0020h: the same for the next character.
                ld hl,(CH_ADD)
character_after:
                jp next_character

;; section at 0028h
                jp calculate

;; section at 0030h
                jp reserve

; A program that wants the NMI puts its routine's address in NMIADD.
;; section at 0066h
                push hl
                ld hl,(NMIADD)
                inc h
                dec h
                jp nmi_choose

;; section
nmi_choose:     jr z,nmi_ignored
                ex (sp),hl
                ret

nmi_ignored:    pop hl
                retn

;; section
FIRST_RASP      equ 64
TOP_OF_16K      equ 7FFFh

power_on:       ld de,0FFFFh
                xor a
; Starts with the RAM up to DE: as at power-on if A is 0, otherwise as NEW does.
start_up_to:    di
                ld (RAMTOP),de
                and a
                jr nz,start_afresh
                ld (de),a
                ld a,(de)
                and a
                jr z,ram_measured
                ld de,TOP_OF_16K
ram_measured:   ld (P_RAMT),de
                ld hl,FONT_ADDRESS+('A'-' '+UDG_COUNT)*8-1
                ld bc,UDG_COUNT*8
                lddr
                ld (RAMTOP),de
                inc de
                ld (UDG),de
                ld c,FIRST_RASP
                ld (RASP),bc
; NEW clears everything up to RAMTOP, and keeps only the four settings above.
start_afresh:   di
                ld hl,(P_RAMT)
                ld de,(UDG)
                ld bc,(RASP)
                exx
                ld hl,(RAMTOP)
                ld bc,-SCREEN
                add hl,bc
                ld b,h
                ld c,l
                ld hl,SCREEN
                ld de,SCREEN+1
                ld (hl),l
                ldir
                exx
                ld (P_RAMT),hl
                ld (UDG),de
                ld (RASP),bc
                exx
                jp start_below

;; section
; Starts BASIC afresh, and leaves the memory as it is: below RAMTOP, or below HL.
start_again:    ld hl,(RAMTOP)
start_below:    di
                ld (RAMTOP),hl
                if TIMEX
                jp copy_ram_routines
routines_copied:
                ld hl,TIMEX_SYSCON
                ld (SYSCON),hl
                ld hl,TIMEX_STACK
                ld (MSTBOT),hl
                dec hl
                endif
                ld (hl),GOSUB_END
                dec hl
                ld sp,hl
                ld iy,SYSVARS
                ld a,FONT_ADDRESS/256+2
                ld i,a
                im 1
                ld hl,CHANNELS
                ld (CHANS),hl
                call init_io
                ld hl,PROGRAM-1
                ld (DATADD),hl
                inc hl
                ld (PROG),hl
                ld (VARS),hl
                ld (hl),END_MARK
                inc hl
                ld (E_LINE),hl
                call clear_edit_line
                ld hl,REPORT_ENTRY
                push hl
                ld (ERR_SP),sp
; Magazines printed these two for programs that pretend to have reset the machine.
greet_on_blank: call clear_screen
greet:          ld sp,(ERR_SP)
                ld de,banner
                call print_text
                ld (iy+ERR_NR-SYSVARS),NO_REPORT
                ei
                jp await_command

;; section
banner:         db "backissue BASI", 'C'+80h

cmd_new:        call end_of_statement
                jp start_afresh
