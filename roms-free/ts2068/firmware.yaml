fonts:
  - { art: ../fonts/ascii.txt, output: font.generated.asm }
images:
  - name: spectrum48
    assembler: pasmo
    size: 16384
    defines: { ZX81: 0, TIMEX: 0 }
    definitions:
      &definitions [sysvars.asm, language.asm, addresses.asm, io/constants.asm, ../sinclair-math/operations.asm]
    code:
      - spectrum.asm
      - &code
        - start.asm
        - main.asm
        - reports.asm
        - interpreter.asm
        - text.asm
        - workspace.asm
        - control.asm
        - statements.asm
        - functions.asm
        - definitions.asm
        - entries.asm
        - ../sinclair-basic/syntax.asm
        - ../sinclair-basic/expression.asm
        - ../sinclair-basic/variables.asm
        - ../sinclair-basic/assignment.asm
        - ../sinclair-basic/arrays.asm
        - ../sinclair-basic/strings.asm
        - ../sinclair-basic/loops.asm
        - ../sinclair-basic/memory.asm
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
        - io/keyboard.asm
        - io/channels.asm
        - io/text.asm
        - io/screen.asm
        - io/characters.asm
        - io/colours.asm
        - io/print.asm
        - io/listing.asm
        - io/editor.asm
        - io/pixels.asm
        - io/curves.asm
        - io/beep.asm
        - io/printer.asm
        - io/tape-signal.asm
        - io/tape.asm
        - io/tape-loading.asm
        - io/entries.asm
        - io/font.asm
    pinTable: pins.txt
    # biome-ignore format: a table
    entries:
      [[1230, 1271], [1274, 1295], [1298, 1304], 1306, 1308, 1310, 1312, [1314, 1320], [1322, 1325], 1327, 1328, 1331,
       1333, 1334, # the tape's stripes
       0x0052, 0x0053, 0x0055, 0x0074, 0x0077, 0x0078, 0x007C, 0x096F, 0x0CD0, 0x0CD2, 0x0DFE, 0x0DFF, 0x0E00, 0x111B,
       0x111D, 0x1B7B, 0x1B7D, 0x1C79, 0x1C7A, 0x1C81, 0x1C82, 0x1C8A, 0x1C8C, 0x22B0, 0x22B1, 0x2AB1, 0x2AB2, 0x2AB6]
    reserved: [[0x38FF, 0x3C00]] # FFh bytes, which games use as a table for IM 2
    # biome-ignore format: a table
    exports: &exports
      [usr_call, channel_call, jump_for_program, attempt_done, statement_done, error_return, program_return,
       tape_load_block, tape_save_block]
  - name: ts2068
    assembler: pasmo
    size: 16384
    defines: { ZX81: 0, TIMEX: 1 }
    definitions:
      [sysvars.asm, language.asm, addresses.asm, io/constants.asm, banks.asm, ../sinclair-math/operations.asm]
    code: [*code, timex.asm]
    pinTable: pins.txt
    # biome-ignore format: a table
    entries:
      [0x0052, 0x0053, 0x0055, 0x0074, 0x0077, 0x0078, 0x007C, 0x0554, 0x0565, 0x080B, 0x080D, 0x0939, 0x093A, 0x093B,
       0x0C81, 0x0C83, 0x1601, 0x1ABE, 0x1AC0, 0x1BDC, 0x1BDD, 0x1BE4, 0x1BE5, 0x1BED, 0x1BEF, 0x2609, 0x260A, 0x2E6F,
       0x2E70, 0x2E74]
    exports: *exports
  - name: ts2068-extension
    machine: ts2068
    assembler: pasmo
    size: 8192
    defines: { ZX81: 0, TIMEX: 1 }
    definitions: [sysvars.asm, language.asm, io/constants.asm, banks.asm]
    code: [extension.asm, ram-routines.asm, io/tape-signal.asm]
    pins:
      tape_save_block: 0x0068
      tape_load_block: 0x00FC
      change_video: 0x0E8E
    entries: [0x0008, 0x0038]
