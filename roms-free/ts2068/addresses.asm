; The usual addresses of what is more than a pinned jump: tables that programs read, the channels' routines, whose
; addresses they poke a byte at a time, and entry points that lie close together. Constants only.

address         macro name, spectrum, ts2068
                if TIMEX
name            equ ts2068
                else
name            equ spectrum
                endif
                endm

                address KEYWORD_TABLE,      0095h, 0098h
                address KEY_TABLES,         0205h, 0227h
                address OUTPUT_ENTRY,       09F4h, 0500h
                address SCROLL_NOW_ENTRY,   0CD0h, 080Bh
                address SCROLL_ENTRY,       0DFEh, 0939h
                address INSERT_ENTRY,       0F81h, 0AE7h
                address KEY_ENTRY,          10A8h, 0C0Eh
                address SHOW_LINE_ENTRY,    111Bh, 0C81h
                address REPORT_ENTRY,       1303h, 0E8Dh
                address REPORT_TABLE,       1391h, 0F65h
                address NO_INPUT_ENTRY,     15C4h, 11BFh
                address BREAK_ENTRY,        1B7Bh, 1ABEh
                address NEXT_PAIR_ENTRY,    1C79h, 1BDCh
                address NEXT_NUMBER_ENTRY,  1C81h, 1BE4h
                address NONSENSE_ENTRY,     1C8Ah, 1BEDh
                address BYTE_ADDRESS_ENTRY, 22B0h, 2609h
                address PUSH_STRING_ENTRY,  2AB1h, 2E6Fh
                address PUSH_BC_ENTRY,      2D2Bh, 30E9h
