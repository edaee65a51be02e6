; The ZX81's documented system variables. IY holds SYSVARS.

SYSVARS         equ 16384
ERR_NR          equ 16384       ; the report's code - 1
FLAGS           equ 16385
ERR_SP          equ 16386
RAMTOP          equ 16388
MODE            equ 16390
PPC             equ 16391       ; the line being run; -2 for a command
VERSN           equ 16393
E_PPC           equ 16394
D_FILE          equ 16396
DF_CC           equ 16398
VARS            equ 16400
DEST            equ 16402
E_LINE          equ 16404
CH_ADD          equ 16406
X_PTR           equ 16408
STKBOT          equ 16410
STKEND          equ 16412
BREG            equ 16414
MEM             equ 16415
DF_SZ           equ 16418
S_TOP           equ 16419
LAST_K          equ 16421
DEBOUNCE        equ 16423
MARGIN          equ 16424
NXTLIN          equ 16425
OLDPPC          equ 16427
FLAGX           equ 16429
STRLEN          equ 16430
T_ADDR          equ 16432
SEED            equ 16434
FRAMES          equ 16436       ; bits 0-14 count down; bit 15 is clear during a timed PAUSE
COORDS          equ 16438
PR_CC           equ 16440
S_POSN          equ 16441       ; 33 - column, then 24 - row
CDFLAG          equ 16443
PRBUFF          equ 16444
MEMBOT          equ 16477
PROGRAM         equ 16509

; Bits of CDFLAG.
CD_NEW_KEY      equ 0
CD_MOVING       equ 1           ; the display file is not whole, so the picture must not run through it
CD_SLOW         equ 6
CD_PICTURE      equ 7           ; the picture is being drawn now

NEWLINE         equ 118
SCREEN_ROWS     equ 24
SCREEN_COLUMNS  equ 32
FONT            equ 1E00h
FONT_AGAIN      equ FONT+2000h  ; the original's 8K are seen twice
STEP_TEXT       equ 0049h
PUSH_BC_ENTRY   equ 1520h
SHOW_ROWS       equ 02B5h
