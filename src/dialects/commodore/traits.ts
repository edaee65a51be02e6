import type { AddressRange, Sign, Traits } from '../../model/traits.ts';

const SIGNS: readonly Sign[] = [
  {
    within: 'strings',
    pattern:
      /\{(?:\d+ )?(?:clr|rght|rvo[nf]|rvs|reverse o(?:n|ff)|(?:cbm-|cm |c= ?|sh |shift[ -]).{1,8}?|sc|c[udlr]|wht|blk|home)(?:\*\d+)?\}|\[(?:CLEAR|RVSON|[cs] .|<.>)\]/i,
    weight: 5,
    says: "has Commodore's control codes or graphics",
  },
  {
    within: 'strings',
    pattern: /\{(?:clear|[a-z ]+\*\d+)\}/,
    weight: 3,
    says: "has CBM prg Studio's control codes",
  },
  {
    within: 'text',
    pattern: /^(?=[^A-Z]*$).*?(?:(?:print|input)"|[a-z$]\([a-z])/s,
    weight: 1,
    says: 'is crunched and all in small letters, as petcat lists',
  },
  { within: 'code', pattern: /CHR\$ ?\((?:147|145|157|146)\)/i, weight: 3, says: "prints Commodore's control codes" },
  { within: 'code', pattern: /SYS ?[\d(]|(?<![A-Z])TI\$/i, weight: 3, says: 'has SYS or TI$' },
  { within: 'code', pattern: /GET ?[A-Z]\w?\$/i, weight: 2, says: 'reads a key by GET' },
  { within: 'code', pattern: /OPEN ?\d+ ?, ?\d/i, weight: 3, says: 'opens a device by its number' },
  { within: 'code', pattern: /RND ?\((?:1|0|\.|-)/i, weight: 1, says: 'asks RND for a fraction' },
  {
    within: 'code',
    pattern: /INKEY\$|STRING\$|SPACE\$|INSTR ?\(|STICK ?\(|STRIG ?\(|\b(?:PRINT ?(?:AT|USING)|TIMER|MOD|CODE)\b/i,
    weight: -8,
    says: "has another BASIC's keyword, which here would be a variable",
  },
  { within: 'code', pattern: /RND ?\((?:[2-9]|\d\d)/i, weight: -2, says: 'seems to ask RND for a whole number' },
];

const SHARED: readonly AddressRange[] = [
  [43, 56, "BASIC's pointers", 2],
  [197, 214, 'the keyboard and cursor variables'],
  [631, 657, 'the keyboard buffer and its settings', 2],
  [778, 1019, 'the vectors or the tape buffer', 1],
];

/** A program that names no address of either machine's own has only those that they share. */
const meanings = (): Traits['meanings'] => ({
  PEEK: 'commodore',
  POKE: 'commodore',
  SYS: 'commodore',
  WAIT: 'commodore',
  USR: 'commodore',
  CHR$: 'petscii',
  RND: 'fraction',
});

/** `pages` are the high bytes of the addresses, after the opcode of a load or store and the low byte. */
const machineCodeUses = (pages: string, what: string): Sign => ({
  within: 'text',
  pattern: new RegExp(`[ ,a](?:14[012]|15[37]|17[234]), ?\\d+, ?(?:${pages})\\b`, 'i'),
  weight: 3,
  says: `has machine code that uses ${what}`,
});

export const c64Traits: Traits = {
  nicknames: ['C-64', 'CBM 64', 'CBM64', 'Commodore'],
  storesAnyLine: true,
  commonness: 2.5,
  standsInFor: 'plain Microsoft BASIC',
  misfit: {
    pattern: /(?:(?:PRINT|\?) *"[^"{[\n]{41,200}".*?){3}|TAB\( *[4-7]\d *\)/is,
    warning:
      "It prints rows wider than the 40 columns of the c64. The amiga has Microsoft's BASIC with a wider screen.",
  },
  signs: [
    ...SIGNS,
    machineCodeUses('208|212|21[6-9]|22[01]', "the C64's chips"),
    {
      within: 'strings',
      pattern:
        /\{(?:orng|orange|brn|brown|lred|pink|gry\d|(?:dark |light )?gr[ae]y|lgrn|lblu|light (?:green|blue))\}|\[[c<] ?[1-8]>?\]/i,
      weight: 3,
      says: 'prints in a colour that the VIC-20 lacks',
    },
    {
      within: 'code',
      pattern: /(?<![\d.])(?:1024|2023|204[0-7])(?![\d.])/,
      weight: 2,
      says: 'knows the screen at 1024',
    },
  ],
  addresses: [
    ...SHARED,
    [1024, 2047, 'the screen and the sprite pointers'],
    [40960, 49151, 'the BASIC ROM', 1],
    [49152, 53247, 'the free RAM'],
    [53248, 53294, 'the VIC-II', 4],
    [54272, 54300, 'the SID', 5],
    [55296, 56295, 'the colour RAM', 5],
    [56320, 56591, 'the CIAs', 5],
  ],
  meanings: meanings(),
};

export const vic20Traits: Traits = {
  nicknames: ['VIC', 'VIC 20', 'VC-20', 'VC 20', 'Commodore'],
  storesAnyLine: true,
  commonness: 1.5,
  signs: [
    ...SIGNS,
    machineCodeUses('14[45]|15[01]', "the VIC-20's chips"),
    {
      within: 'text',
      pattern: /^(?:;.*==(?:1001|1201|0401)==|#! load (?:4097|4609|1025))/m,
      weight: 6,
      says: 'loads where its BASIC starts',
    },
  ],
  addresses: [
    ...SHARED,
    [7168, 8191, 'the screen, or the characters below it'],
    [4096, 4607, 'the screen with 8K added', 1],
    [30720, 30720, 'the distance from the screen to its colours', 4],
    [32768, 36863, 'the character ROM', 1],
    [36864, 36879, 'the VIC', 6],
    [37136, 37167, 'the VIAs', 6],
    [37888, 38911, 'the colour RAM', 5],
  ],
  meanings: meanings(),
};
