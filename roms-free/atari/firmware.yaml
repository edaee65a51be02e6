fonts:
  - { art: ../fonts/atari-capitals.txt, output: os/capitals.generated.s }
  - { art: ../fonts/atari-graphics.txt, output: os/graphics.generated.s }
  - { art: ../fonts/atari-accents.txt, output: os/accents.generated.s }
images:
  - name: atari-os
    machine: atari
    assembler: ca65
    origin: 0xC000
    size: 16384
    definitions: [os/hardware.s, os/memory.s, os/constants.s, os/float.s]
    code:
      - os/vectors.s
      - os/entries.s
      - os/start.s
      - os/boot.s
      - os/interrupts.s
      - os/cio.s
      - os/keyboard.s
      - os/modes.s
      - os/screen.s
      - os/drawing.s
      - os/rows.s
      - os/editor.s
      - os/editing-keys.s
      - os/printer.s
      - os/tape.s
      - os/serial.s
      - os/float-moves.s
      - os/float-arithmetic.s
      - os/float-conversion.s
      - os/float-functions.s
    reserved: [[0xD000, 0xD7FF]]
    # biome-ignore format: a table
    entries:
      [0xC00C, 0xC018, 0xC02C, 0xC030, 0xC092, 0xC09E, 0xC0CD, 0xC0CE, 0xC0E2, 0xC272, 0xC28A, 0xC290, 0xC2AA, 0xC2C8,
       0xC6A3, 0xC6B3, 0xC933, 0xDA44, 0xDA46, 0xDA48, 0xDA51, 0xDA5A, 0xDA60, 0xDA66, 0xDD89, 0xDD8D, 0xDD98, 0xDD9C,
       0xDDA7, 0xDDAB, 0xDDB6, 0xE4C1, 0xE4DC, 0xE4DF, 0xE95C, 0xEC17, 0xEEBC, 0xEF6E, 0xEF8E, 0xEF94, 0xF180, 0xF1A4,
       0xF21E, 0xF223, 0xF22D, 0xF22E, 0xF24A, 0xF2B0, 0xF2FD, 0xF9AF, 0xFC19, 0xFCC4, 0xFCD8, 0xFCDB, 0xFCE6, 0xFCF7,
       0xFD7A, 0xFD8D, 0xFDB4, 0xFDCC, 0xFDCF, 0xFE99, 0xFEA3, 0xFEC2, 0xFECB, 0xFF07]
    pins:
      float_from_text: 0xD800
      float_to_text: 0xD8E6
      float_from_integer: 0xD9AA
      float_to_integer: 0xD9D2
      float_multiply: 0xDADB
      float_divide: 0xDB28
      skip_spaces: 0xDBA1
      test_digit: 0xDBAF
      float_normalise: 0xDC00
      float_polynomial: 0xDD40
      float_exp: 0xDDC0
      float_exp10: 0xDDCC
      float_ratio: 0xDE95
      float_log: 0xDECD
      float_log10: 0xDED1
      # Undocumented, but machine code in listings calls them.
      succeed: 0xEEA7
      open_mode: 0xEF9C
      plot_character: 0xF1D8
      wait_for_key: [0xF2F8, 0xF302]
      clear_screen: 0xF420
      ring_bell: 0xF556
      key_click: 0xF983
    exports: [handler_call]
