; Walks tables of names: keywords, messages and variables. `name` points at one.

; These three point `name` at the name of the token in A.
find_statement_name:
        ldx #<statement_names
        ldy #>statement_names
        bne find_name

find_variable_name:
        and #$7F
        ldx VNTP
        ldy VNTP+1
        bne find_name

find_operator_name:
        sec
        sbc #TOKEN_COMMA
        ldx #<operator_names
        ldy #>operator_names
find_name:
        stx name
        sty name+1
        tax
        beq @found
@skip:  jsr skip_name
        dex
        bne @skip
@found: rts

; Keeps X.
skip_name:
        ldy #$FF
@next:  iny
        lda (name),y
        bpl @next
        tya
        sec
        adc name
        sta name
        bcc @done
        inc name+1
@done:  rts

; Compares the name with the typed text, ignoring inverse video.
; Out: carry set if all of it is there; X = the offset in LBUFF after what matched.
match_name:
        ldx CIX
        ldy #0
@next:  lda (name),y
        eor LBUFF,x
        asl
        bne @differs
        inx
        lda (name),y
        iny
        asl
        bcc @next
        rts
@differs:
        clc
        rts

; Prints the statement or message in A, and a space.
print_keyword:
        jsr find_statement_name
print_name_and_space:
        jsr print_name
        jmp print_space

print_name:
        ldy #0
@next:  sty scratch
        lda (name),y
        cmp #EOL                ; programs POKE this over their names, to spoil a listing
        beq @print
        and #$7F
        beq @printed
@print: jsr print_character
@printed:
        ldy scratch
        lda (name),y
        bmi @done
        iny
        bne @next
@done:  rts
