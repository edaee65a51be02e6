import type { Traits } from '../../model/traits.ts';

/** The screen, sound and memory of one machine. RND(0) is a new number on most of those, but here the last one again. */
const HOME_COMPUTER = /CLS|LOCATE|COLOR|SCREEN|WINDOW|PSET|CIRCLE|LINE ?[(-]|SOUND|STICK|PEEK|POKE|CALL|RND ?\(0/;

export const amigaTraits: Traits = {
  nicknames: ['AmigaBASIC'],
  commonness: 1,
  storesAnyLine: true,
  signs: [
    {
      within: 'code',
      pattern: /^(?:(?: *\d.*\n){1,20}? *\d.*$(?!\n)|(?: *\d.*\n){21}| *\d.*$(?!\n))/,
      weight: -4.5,
      says: 'numbers its lines, as few for this machine do, whose grammar takes much that was written for others',
      unlessNamed: true,
    },
    {
      // With this it leads the BASICs that we lack, unless one of them shows something of its own.
      within: 'code',
      pattern: new RegExp(String.raw`^(?![^]*(?:${HOME_COMPUTER.source}))(?: *\d.*\n){10}`, 'i'),
      weight: 2,
      says: "only prints and asks, as for a terminal, and so needs no more than Microsoft's later BASIC",
    },
    {
      within: 'code',
      pattern:
        /\b(?:MOUSE ?\(|MENU \d|SAY\b|OBJECT\.|AREAFILL|LIBRARY|WINDOW (?:CLOSE|OUTPUT|\d+ ?, ?"")|SCREEN \d, ?\d{3}|PALETTE \w+,[^,:\n]+,)/i,
      weight: 8,
      says: 'uses its windows, mouse or speech',
    },
    { within: 'code', pattern: /\b(?:WEND|END SUB|END IF)\b/i, weight: 4, says: 'has WHILE, SUB or a block IF' },
  ],
  addresses: [],
  meanings: { PEEK: 'amiga', POKE: 'amiga', CHR$: 'ascii', RND: 'fraction' },
};
