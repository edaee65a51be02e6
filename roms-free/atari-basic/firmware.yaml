images:
  - name: atari-basic
    machine: atari
    assembler: ca65
    origin: 0xA000
    size: 8192
    definitions: [system.s, memory-map.s, language.s]
    code:
      - start.s
      - tables.s
      - names.s
      - editor.s
      - scanner.s
      - syntax-expressions.s
      - syntax-statements.s
      - memory.s
      - lines.s
      - interpreter.s
      - errors.s
      - flow.s
      - expression.s
      - operators.s
      - variables.s
      - strings.s
      - functions.s
      - maths.s
      - trigonometry.s
      - channels.s
      - print.s
      - input.s
      - listing.s
      - files.s
      - graphics.s
    pins: { end_program: 0xA04D } # USR(41037): back to READY
    exports: [usr_call, handler_call]
