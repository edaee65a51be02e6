; The functions that are not mathematics, and POKE. The argument is in FR0, and the result replaces it.

number_to_string:
        jsr FASC
        ldy #$FF
@next:  iny
        lda (INBUFF),y
        bpl @next
        and #$7F
        sta (INBUFF),y
        iny
        tya
        tax
        lda INBUFF
        ldy INBUFF+1
        jmp make_string

function_chr:
        jsr to_word
        sta CHARACTER_BUFFER
        lda #<CHARACTER_BUFFER
        ldy #>CHARACTER_BUFFER
        ldx #1
        jmp make_string

function_val:
        jsr end_string
        move_word INBUFF, FR0+STRING_ADDRESS
        stx CIX
        jsr AFP
        jsr restore_string_end
        bcs @bad
        rts
@bad:   fail ERROR_NOT_A_NUMBER

function_len:
        lda FR0+STRING_LENGTH
        ldx FR0+STRING_LENGTH+1
        jmp word_to_number

function_peek:
        pace PEEK
        jsr to_word
function_asc:
        ldy #0
        lda (FR0),y
        jmp byte_to_number

run_poke:
        pace POKE
        jsr evaluate_word
        sta target
        stx target+1
        jsr evaluate_next_byte
        ldy #0
        sta (target),y
        rts

function_fre:
        sec
        lda MEMTOP
        sbc BASIC_TOP
        sta FR0
        lda MEMTOP+1
        sbc BASIC_TOP+1
        sta FR0+1
        jmp IFP

function_rnd:
        pace RND
        lda RANDOM
        ldx RANDOM
        jsr word_to_number
        call_with FLD1R, @range
        jmp divide
@range: .byte $42, $06, $55, $36, $00, $00      ; 65536

function_stick:
        lda #STICK0-PADDL0
        bne read_controller
function_ptrig:
        lda #PTRIG0-PADDL0
        bne read_controller
function_strig:
        lda #STRIG0-PADDL0
        bne read_controller
function_paddle:
        lda #0
read_controller:
        pace CONTROLLER
        pha
        jsr to_byte
        pla
        clc
        adc FR0
        tax
        lda PADDL0,x
        jmp byte_to_number

; The routine finds on the stack the number of arguments, then each argument, high byte first, then its way back.
function_usr:
        lda #0
@argument:
        pha
        jsr to_word
        dec cursor
        jsr next_token
        cmp #TOKEN_CLOSE
        beq @all_taken
        jsr push_value
        pace USR_ARGUMENT
        jsr evaluate_inner
        inc cursor
        pla
        clc
        adc #1
        bne @argument
@all_taken:
        pla
        jsr call_with_arguments
        cld
        lsr is_string
        jmp IFP

; In: A = how many; FR0 = the last, with the others and the address on the value stack.
call_with_arguments:
        sta scratch
        tax
        beq @count
@argument:
        lda FR0
        pha
        lda FR0+1
        pha
        jsr pop_left
        dex
        bne @argument
@count: lda scratch
        pha
usr_call:
        jmp (FR0)
