; The central input and output routine.

; Offsets in a handler's table
TO_OPEN         = 0
TO_CLOSE        = 2
TO_GET          = 4
TO_PUT          = 6
TO_STATUS       = 8
TO_SPECIAL      = 10

WHOLE_BYTES     = $02   ; the bit of a get or put command that says EOL does not end it

cio_start:
        ldx #$70
@channel:
        lda #CHANNEL_CLOSED
        sta ICHID,x
        lda #<(not_open-1)
        sta ICPTL,x
        lda #>(not_open-1)
        sta ICPTL+1,x
        txa
        sec
        sbc #$10
        tax
        bpl @channel
        rts

succeed:
        ldy #SUCCESS
        rts

unsupported:
        ldy #NOT_SUPPORTED
        rts

; PHENTV. In: X, a device's letter; A high and Y low, its handler's table.
; Out: carry clear if it was added. Otherwise N is set if HATABS is full, or X is one past the letter's entry.
add_handler:
        pha
        txa
        ldx #0
@find:  cmp HATABS,x
        beq @known
        inx
        inx
        inx
        cpx #HATABS_LAST
        bcc @find
        sta scratch
        ldx #0
@space: lda HATABS,x
        beq @add
        inx
        inx
        inx
        cpx #HATABS_LAST
        bcc @space
        pla
        ldy #$FF
        rts
@known: pla
        inx
        rts
@add:   lda scratch
        sta HATABS,x
        tya
        sta HATABS+1,x
        pla
        sta HATABS+2,x
        inx
        clc
        rts

;; section
; CIOV. In: X, the channel times 16; A, the byte for a put of length 0.
; Out: Y and N, the status; A, the last byte moved; X kept.
cio:    sta CIOCHR
        stx ICIDNO
        txa
        and #$8F
        beq @valid
        lda CIOCHR
        ldy #BAD_CHANNEL
        rts
@valid: .repeat ZIOCB_SIZE, offset
        lda IOCB+offset,x
        sta ZIOCB+offset
        .endrepeat
        jsr run_command
        sty ICSTAZ
        pace CIO
        ldx ICIDNO
        .repeat ZIOCB_SIZE, offset
        .if ZIOCB+offset <> ICBALZ && ZIOCB+offset <> ICBALZ+1
        lda ZIOCB+offset
        sta IOCB+offset,x
        .endif
        .endrepeat
        lda CIOCHR
        cpy #0
        rts

; Out: Y, the status.
run_command:
        lda ICCOMZ
        sta io_command
        cmp #OPEN
        beq open_channel
        bcc @bad
        cmp #CLOSE
        beq close_channel
        bcs other_command
        jmp transfer
@bad:   ldy #BAD_COMMAND
        rts

open_channel:
        ldy #ALREADY_OPEN
        lda ICHIDZ
        cmp #CHANNEL_CLOSED
        bne @done
        jsr find_device
        bcs @done
        ldy #TO_PUT
        jsr find_routine
        copy_word ICPTLZ, handler_pointer
        ldy #TO_OPEN
        jmp call_handler
@done:  rts

close_channel:
        ldy #SUCCESS
        bit ICHIDZ
        bmi @free
        ldy #TO_CLOSE
        jsr call_handler
@free:  lda #CHANNEL_CLOSED
        sta ICHIDZ
        set_word ICPTLZ, not_open-1
        rts

; Status and special commands also work on a closed channel, on the device that its buffer names.
other_command:
        bit ICHIDZ
        bpl @known
        jsr find_device
        bcs @done
@known: ldy #TO_STATUS
        lda ICCOMZ
        cmp #GET_STATUS
        beq @call
        ldy #TO_SPECIAL
@call:  jsr call_handler
        ldx ICIDNO
        lda ICHID,x
        sta ICHIDZ
@done:  rts

; Looks up the name at ICBALZ; a later entry of HATABS hides an earlier one.
; Out: ICHIDZ and ICDNOZ, or carry set and a status in Y.
find_device:
        ldy #1
        lda (ICBALZ),y
        sec
        sbc #'1'
        cmp #9
        bcc @unit
        lda #0
@unit:  tax
        inx
        stx ICDNOZ
        dey
        lda (ICBALZ),y
        beq @none
        ldx #HATABS_LAST
@entry: cmp HATABS,x
        beq @found
        dex
        dex
        dex
        bpl @entry
@none:  ldy #NO_SUCH_DEVICE
        sec
        rts
@found: stx ICHIDZ
        clc
        rts

; In: Y, an offset in the channel's handler table. Out: handler_pointer, the entry there.
find_routine:
        ldx ICHIDZ
        lda HATABS+1,x
        sta handler_pointer
        lda HATABS+2,x
        sta handler_pointer+1
        lda (handler_pointer),y
        tax
        iny
        lda (handler_pointer),y
        sta handler_pointer+1
        stx handler_pointer
        rts

; In: Y, an offset in the handler's table. The handler gets CIOCHR in A and the channel in X.
call_handler:
        jsr find_routine
        lda handler_pointer+1
        pha
        lda handler_pointer
        pha
        lda CIOCHR
        ldx ICIDNO
        ldy #NOT_SUPPORTED
handler_call:
        rts

;; section
; The get and put commands. Out: Y, the status; ICBLLZ, the number of bytes moved.
transfer:
        ldy #READ_ONLY
        and #MAY_READ | MAY_WRITE       ; a command has the bit of the permission that it needs
        cmp #MAY_WRITE
        beq @allowed
        ldy #WRITE_ONLY
@allowed:
        and ICAX1Z
        beq @done
        ldy #NOT_OPEN
        ldx ICHIDZ
        cpx #HATABS_LAST+1
        bcs @done
        cmp #MAY_WRITE
        beq @put
        jsr buffer_is_used_up
        beq get_one
        jsr get_buffer
        jmp count_moved
@put:   jsr buffer_is_used_up
        bne @buffer
        inc ICBLLZ              ; a length of 0 stands for the one byte in A
        jsr put_from_ciochr
        jmp count_moved
@buffer:
        jsr put_buffer
        jmp count_moved
@done:  rts

; Turns the count of bytes left into the count moved. Keeps Y.
count_moved:
        ldx ICIDNO
        sec
        lda ICBLL,x
        sbc ICBLLZ
        sta ICBLLZ
        lda ICBLL+1,x
        sbc ICBLLZ+1
        sta ICBLLZ+1
        rts

; Out: CIOCHR and A, the byte; Y and ICSTAZ, the status, with carry set for an error.
get_one:
        ldy #TO_GET
        jsr call_handler
        sta CIOCHR
        sty ICSTAZ
        cpy #$80
        rts

get_buffer:
        jsr get_one
        bcs @done
        ldx #0
        sta (ICBALZ,x)
        jsr step_buffer
        jsr record_has_ended
        beq @done
        jsr buffer_is_used_up
        bne get_buffer
        lda ICCOMZ
        and #WHOLE_BYTES
        bne @done
@discard:
        jsr get_one
        bcs @cut
        cmp #EOL
        bne @discard
        ldy #RECORD_TOO_LONG
@cut:   decrement_word ICBALZ
        lda #EOL
        ldx #0
        sta (ICBALZ,x)
@done:  rts

put_buffer:
        ldx #0
        lda (ICBALZ,x)
        sta CIOCHR
put_from_ciochr:
        jsr put_one
        jsr step_buffer
        cpy #$80
        bcs @done
        jsr record_has_ended
        beq @done
        jsr buffer_is_used_up
        bne put_buffer
        lda ICCOMZ
        and #WHOLE_BYTES
        bne @done
        lda #EOL
        sta CIOCHR
        jmp put_one
@done:  rts

put_one:
        ldy #TO_PUT
        jsr call_handler
        sty ICSTAZ
        rts

step_buffer:
        increment_word ICBALZ
        decrement_word ICBLLZ
        rts

; Out: Z set if so.
buffer_is_used_up:
        lda ICBLLZ
        ora ICBLLZ+1
        rts

; Out: Z set if a record command has just moved an EOL.
record_has_ended:
        lda ICCOMZ
        and #WHOLE_BYTES
        bne @done
        lda CIOCHR
        cmp #EOL
@done:  rts
