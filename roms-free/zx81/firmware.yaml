fonts:
  - art: ../fonts/zx8x.txt
    output: font.generated.asm
    order: [0, 4, 5, -4, 6, 2, 8, -8, 9, 10, 11, 1, 12, 13, 14, 15, 16, 17, 23, 24, 22, 19, 18, 20, 21, 25, 26, 27]
images:
  - name: zx81
    assembler: pasmo
    size: 16384
    defines: { ZX81: 1, TIMEX: 0 }
    definitions: [sysvars.asm, language.asm, ../sinclair-math/operations.asm]
    code:
      - start.asm
      - video.asm
      - keyboard.asm
      - tape.asm
      - printer.asm
      - ../zx8x/rows.asm
      - ../zx8x/scan.asm
      - ../zx8x/tape.asm
      - workspace.asm
      - interpreter.asm
      - statements.asm
      - screen.asm
      - print.asm
      - tokens.asm
      - listing.asm
      - keys.asm
      - editor.asm
      - entries.asm
      - ../sinclair-basic/expression.asm
      - ../sinclair-basic/variables.asm
      - ../sinclair-basic/arrays.asm
      - ../sinclair-basic/assignment.asm
      - ../sinclair-basic/strings.asm
      - ../sinclair-basic/loops.asm
      - ../sinclair-basic/memory.asm
      - ../sinclair-basic/syntax.asm
      - ../sinclair-basic/entries.asm
      - ../sinclair-math/calculator.asm
      - ../sinclair-math/stack.asm
      - ../sinclair-math/integers.asm
      - ../sinclair-math/add.asm
      - ../sinclair-math/multiply.asm
      - ../sinclair-math/compare.asm
      - ../sinclair-math/functions.asm
      - ../sinclair-math/trigonometry.asm
      - ../sinclair-math/reading.asm
      - ../sinclair-math/printing.asm
    mirror: 0x2000
    pins:
      raise: 0x0008
      print_char: [0x0010, 0x07EE, 0x07F1, 0x07F5]
      this_character: 0x0018
      next_character: 0x0020
      calculate: [0x0028, 0x199D]
      reserve: 0x0030
      raise_l: 0x0058
      picture_restore: 0x0207
      own_field_sync: 0x0220
      show_frames: 0x0229
      show_frames_hl: 0x022D
      draw_picture: 0x0281
      field_sync: 0x028F
      own_picture_done: 0x0292
      scan_keys: 0x02BB
      picture_off: 0x02E7
      save_one_byte: 0x031E
      load_and_stop: 0x0344
      break: [0x03A2, 0x03A6]
      new_program: 0x03C3
      clear_and_list: 0x0410
      enter_listing: 0x0413
      next_line: 0x0676
      list_line: 0x0745
      decode_key: 0x07BD
      print_place: 0x07E1
      print_digit: 0x07EB
      print_keeping_a: 0x0808
      send_printer_buffer: 0x0871
      clear_keeping_de: 0x08E2
      print_at: 0x08F5
      restore_position: 0x0918
      print_token: 0x094B
      spelling_of: 0x0975
      make_one_room: 0x099B
      room_keeping_a: 0x099E
      find_line: 0x09D8
      next_record: 0x09F2
      difference: 0x0A17
      reclaim_between: 0x0A5D
      reclaim: 0x0A60
      print_bc: 0x0A98
      print_line_number: 0x0AA5
      print_text: 0x0B6B
      print_end_of_row: 0x0B84
      plot_stacked: 0x0BAF
      plot_point: 0x0BB2
      pop_point: 0x0BF5
      pop_magnitude: 0x0C02
      scroll: 0x0C0E
      stop: 0x0CDC
      number_expression: 0x0D92
      nonsense: 0x0D9A
      is_running: 0x0DA6
      rand_stacked: 0x0E6C
      go_to_top: 0x0E81
      go_to_hl: 0x0E86
      entry_pop_word: 0x0EA7
      out_of_range: 0x0EAD
      check_keeping_a: 0x0EC5
      check_room_at: 0x0EC8
      out_of_memory: 0x0ED3
      set_fast: 0x0F23
      set_slow: 0x0F2B
      pause_stacked: 0x0F32
      pause_frames: 0x0F35
      entry_break: [0x0F43, 0x0F46]
      forget_key: 0x0F4B
      expression: 0x0F55
      look_up_name: 0x111C
      push_value: 0x12C3
      multiply_hl: 0x1305
      pop_value: 0x13F8
      clear_variables: 0x149A
      forget_variables: 0x149D
      clear_calculator: 0x14BC
      is_letter: 0x14CE
      is_alphanumeric: 0x14D2
      read_number: 0x14D9
      entry_push_a: 0x151D
      entry_push_bc: 0x1520
      fp_read_digits: 0x1548
      entry_pop_bc: 0x158A
      entry_pop_a: 0x15CD
      print_number: 0x15DB
      fp_copy: 0x19F6
    # biome-ignore format: a table
    entries:
      [0x0049, 0x004C, 0x004D, 0x029B, 0x029E, 0x02A1, 0x02A2, 0x02A4, 0x02B5, 0x0869, 0x086B, 0x0A2A, 0x0A2C,
       0x2049, 0x204C, 0x204D, 0x2869, 0x286B, 0x2A2A, 0x2A2C]
    exports: [usr_call, report_stray, report, attempt_done, statement_done, rows_shown, error_return, program_return]
