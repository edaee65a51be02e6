; Graphics, colour and sound.

COLOUR_REGISTERS = 5
VOICES          = 4
KEYBOARD_SCAN   = 3             ; SKCTL as it is when no serial transfer has claimed the voices

; The mode's bit 4 asks for no text window, and bit 5 for no clearing.
run_graphics:
        jsr evaluate_word
        pha
        jsr select_screen
        jsr close_channel
        lda #'S'
        jsr name_device
        pla
        tay
        and #$F0
        eor #OPEN_READ | OPEN_WRITE | OPEN_TEXT_WINDOW
        jmp open_channel

run_color:
        jsr evaluate_word
        sta COLOR
        rts

run_position:
        jsr evaluate_word
        sta COLCRS
        stx COLCRS+1
        jsr evaluate_next_byte
        sta ROWCRS
select_screen:
        lda #SCREEN_CHANNEL
        sta channel
        rts

run_plot:
        jsr run_position
        lda COLOR
        jmp print_character

run_drawto:
        jsr run_position
        lda COLOR
        sta ATACHR
        lda #OPEN_READ | OPEN_WRITE
        ldy #0
        jsr set_auxiliary
        lda #CIO_DRAW
        jmp command

run_locate:
        jsr run_position
        jmp get_into_next_variable

run_setcolor:
        lda #COLOUR_REGISTERS
        jsr evaluate_register
        jsr evaluate_nibbles
        ldx target
        sta COLOR0,x
        rts

run_sound:
        pace SOUND
        lda #VOICES
        jsr evaluate_register
        asl target
        lda #0
        sta AUDCTL
        lda #KEYBOARD_SCAN
        sta SKCTL
        jsr evaluate_next_word
        ldx target
        sta AUDF1,x
        jsr evaluate_nibbles
        ldx target
        sta AUDC1,x
        rts

; In: A = how many registers there are. Out: `target` = the one named.
evaluate_register:
        sta target
        jsr evaluate_byte
        cmp target
        sta target
        bcs @bad
        rts
@bad:   jmp value_error

; Out: A = 16 times the next argument, plus the one after it.
evaluate_nibbles:
        jsr evaluate_next_word
        asl
        asl
        asl
        asl
        sta target+1
        jsr evaluate_next_word
        clc
        adc target+1
        rts
