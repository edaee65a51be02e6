; The routines' addresses as the tables and vectors give them. Programs PEEK those, POKE them back as numbers, and call
; them, so each is a jump at the original's address.

;; section at $C00C
interrupts_start_entry:
        jmp interrupts_start

;; section at $C018
nmi_entry:
        jmp nmi

;; section at $C02C
irq_entry:
        jmp irq

;; section at $C030
dispatch_irq_entry:
        jmp dispatch_irq

;; section at $C092
break_interrupt_entry:
        jmp break_interrupt

;; section at $C272
set_timer_or_vector_entry:
        jmp set_timer_or_vector

;; section at $C290
warm_start_entry:
        jmp warm_start

;; section at $C2AA
reset_entry:
        jmp reset

;; section at $C2C8
cold_start_entry:
        jmp cold_start

;; section at $C6A3
disk_start_entry:
        jmp disk_start

;; section at $C6B3
disk_request_entry:
        jmp disk_request

;; section at $C933
serial_request_entry:
        jmp serial_request

;; section at $E4C1
cio_start_entry:
        jmp cio_start

; What a closed channel's ICPTL names.
;; section at $E4DC
not_open:
        ldy #NOT_OPEN
        rts

;; section at $E4DF
cio_entry:
        jmp cio

;; section at $E95C
serial_start_entry:
        jmp serial_start

;; section at $EC17
serial_ready_to_send_entry:
        jmp serial_ready_to_send

;; section at $EEBC
add_handler_entry:
        jmp add_handler

;; section at $EF6E
keyboard_start_entry:
        jmp keyboard_start

;; section at $EF8E
screen_open_entry:
        jmp screen_open

;; section at $EF94
editor_open_entry:
        jmp editor_open

;; section at $F180
screen_get_entry:
        jmp screen_get

;; section at $F1A4
screen_put_entry:
        jmp screen_put

;; section at $F21E
succeed_entry:
        jmp succeed

;; section at $F223
note_pad_entry:
        jmp note_pad

;; section at $F22E
screen_close_entry:
        jmp screen_close

;; section at $F24A
editor_get_entry:
        jmp editor_get

;; section at $F2B0
editor_put_entry:
        jmp editor_put

;; section at $F2FD
keyboard_get_entry:
        jmp keyboard_get

;; section at $F9AF
screen_special_entry:
        jmp screen_special

;; section at $FC19
key_interrupt_entry:
        jmp key_interrupt

;; section at $FCC4
fine_interrupt_entry:
        jmp fine_interrupt

;; section at $FCDB
tape_start_entry:
        jmp succeed

;; section at $FCE6
tape_open_entry:
        jmp tape_open

;; section at $FCF7
tape_open_to_read_entry:
        jmp tape_open_to_read

;; section at $FD7A
tape_get_entry:
        jmp tape_get

;; section at $FD8D
tape_read_record_entry:
        jmp tape_read_record

;; section at $FDB4
tape_put_entry:
        jmp tape_put

;; section at $FDCC
tape_status_entry:
        jmp succeed

;; section at $FDCF
tape_close_entry:
        jmp tape_close

;; section at $FE99
printer_start_entry:
        jmp succeed

;; section at $FEA3
printer_status_entry:
        jmp printer_status

;; section at $FEC2
printer_open_entry:
        jmp printer_open

;; section at $FECB
printer_put_entry:
        jmp printer_put

;; section at $FF07
printer_close_entry:
        jmp printer_close

; What a handler cannot do. CIO has put the status in Y.
;; section at $F22D
unsupported_entry:
        rts

;; section at $FCE5
tape_unsupported_entry:
        rts

;; section at $FEC1
printer_unsupported_entry:
        rts

; POKE 566,158 sends the BREAK key here.
;; section at $C09E
        pla
        rti

;; section at $C0CD
pull_and_return:
        pla
just_return:
        rti
