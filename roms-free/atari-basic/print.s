; PRINT and LPRINT, and output to the channel in `channel`.

run_lprint:
        lda #'P'
        jsr name_device
        lda #OPEN_WRITE
        ldy #0
        jsr open_file_channel
        jsr print_items
        jmp close_and_check

run_print:
        pace PRINT
        jsr take_optional_channel
print_items:
        lda #0
        sta column
@after_value:
        jsr at_statement_end
        bcs print_newline
@item:  jsr peek_token
        cmp #TOKEN_SEMICOLON
        beq @after_separator
        cmp #TOKEN_COMMA
        beq @tab
        jsr evaluate
        jsr print_value
        jmp @after_value
@tab:   jsr print_tab
@after_separator:
        inc cursor
        jsr at_statement_end
        bcc @item
        rts

; At least two spaces, up to a multiple of PTABW.
print_tab:
        jsr print_space
@space: jsr print_space
        lda PTABW
        beq @done
        lda column
        sec
@reduce:
        sbc PTABW
        bcc @space
        bne @reduce
@done:  rts

print_newline:
        lda #EOL
        bne print_character
print_space:
        lda #' '
; Goes straight to the handler, past CIO, as programs that change an I/O block's put vector expect.
print_character:
        inc column
        pace CHARACTER_PRINTED
        jsr @put
        jmp check_status
@put:   tay
        ldx channel
        lda ICAX1,x
        sta ICAX1Z
        lda ICAX2,x
        sta ICAX2Z
        lda ICPTL+1,x
        pha
        lda ICPTL,x
        pha
        tya
handler_call:
        rts

; In: A (low) and X.
print_word:
        jsr word_to_number
print_number:
        jsr number_to_string
        jmp print_string

; PRINT drops a number's tenth digit, though STR$ shows it.
print_value:
        bit is_string
        bmi print_string
        lda FR0+1
        cmp #$10
        bcc print_number
        lda FR0+NUMBER_SIZE-1
        and #$F0
        sta FR0+NUMBER_SIZE-1
        jmp print_number

print_string:
        lda FR0+STRING_LENGTH
        ora FR0+STRING_LENGTH+1
        beq @done
        ldx #FR0
        jsr take_character
        jsr print_character
        jmp print_string
@done:  rts
