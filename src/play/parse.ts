import { UnusableError } from '../model/errors.ts';
import type { Chord, StickControl } from '../model/input.ts';
import {
  type Action,
  type Condition,
  MAX_SCRIPT_LINES,
  SCRIPT_VERSION,
  type Script,
  type ScriptLine,
  type ScriptSetup,
} from './script.ts';
import { Words } from './words.ts';

const SETUP_VERBS = ['version', 'seed', 'ram', 'hz'] as const;
const STICK_CONTROLS: readonly StickControl[] = ['up', 'down', 'left', 'right', 'fire'];
const OUTPUTS = ['text', 'speech', 'printer'] as const;

const CONDITIONS: Readonly<Record<string, (words: Words) => Condition>> = {
  text: (words) => ({ kind: 'text', text: readSought(words), absent: false }),
  speech: (words) => ({ kind: 'speech', text: readSought(words), absent: false }),
  printer: (words) => ({ kind: 'printer', text: readSought(words), absent: false }),
  no: (words) => ({ kind: words.oneOf(OUTPUTS), text: readSought(words), absent: true }),
  row: (words) => ({ kind: 'row', row: words.integer('a row number, from 0'), text: words.quoted() }),
  input: () => ({ kind: 'input' }),
  end: () => ({ kind: 'end' }),
  line: (words) => ({ kind: 'line', line: words.integer('a line number') }),
  status: (words) => ({ kind: 'status', state: words.oneOf(['running', 'waiting', 'finished', 'error']) }),
  report: (words) => ({
    kind: 'report',
    code: words.word('a report code'),
    line: words.accept('line') ? words.integer('a line number') : null,
  }),
  variable: (words) => ({ kind: 'variable', name: words.word("a variable's name"), value: words.word('its value') }),
  peek: (words) => ({ kind: 'peek', address: words.integer('an address'), value: words.integer('a byte') }),
  file: (words) => ({ kind: 'file', name: words.word("a file's name"), size: words.optionalInteger() }),
};

function readSought(words: Words): string {
  return words.quoted() || words.fail('empty text is always there, so this would check nothing');
}

function readCheck(verb: 'wait' | 'expect', words: Words): Action {
  const condition = CONDITIONS[words.oneOf(Object.keys(CONDITIONS))](words);
  const within = words.accept('within') ? (words.optionalDuration() ?? words.expected('a time such as 30s')) : null;
  return { verb, condition, within };
}

// The look-behind lets a key be called "+".
const readChord = (words: Words): Chord =>
  words
    .word('a key, such as ENTER or SHIFT+A')
    .toUpperCase()
    .split(/(?<=[^+]|^\+|[^+]\+\+)\+/);

function readPort(words: Words): number {
  const player = words.optionalInteger() ?? 1;
  return player === 0 ? words.fail('ports count from 1') : player - 1;
}

function readStick(words: Words): Action {
  const port = readPort(words);
  const names = words.word('a direction, fire or centre').toLowerCase().split('+');
  const held = names
    .filter((name) => name !== 'centre' && name !== 'center')
    .map(
      (name) =>
        STICK_CONTROLS.find((control) => control === name) ??
        words.fail(`a stick has ${STICK_CONTROLS.join(', ')} and centre, not "${name}"`),
    );
  return { verb: 'stick', port, held, duration: words.optionalDuration() };
}

function readPaddle(words: Words): Action {
  const port = readPort(words);
  const percent = words.match(/^(100|\d\d?(?:\.\d+)?)%$/) ?? words.expected('a position from 0% to 100%');
  return { verb: 'paddle', port, position: Number(percent[1]) / 100, fire: words.accept('fire') };
}

function readSnapshot(words: Words): Action {
  const name = words.word("the snapshot's name");
  if (!/^\w[\w.-]{0,99}$/.test(name))
    words.fail(`a snapshot's name is letters, digits, ".", "-" and "_", not "${name}"`);
  return { verb: 'snapshot', name, now: words.accept('now') };
}

function readCommand(words: Words): Action {
  const text = words.quoted().replace(/\n$/, '');
  return /^.*\S.*$/.test(text) ? { verb: 'command', text } : words.fail('a command is one line for the prompt');
}

const READERS = {
  wait: (words: Words): Action => {
    const duration = words.optionalDuration();
    return duration ? { verb: 'pause', duration } : readCheck('wait', words);
  },
  expect: (words: Words): Action => readCheck('expect', words),
  type: (words: Words): Action => ({ verb: 'type', text: words.quoted() }),
  command: readCommand,
  tap: (words: Words): Action => ({ verb: 'tap', chord: readChord(words) }),
  press: (words: Words): Action => ({ verb: 'press', chord: readChord(words), duration: words.optionalDuration() }),
  hold: (words: Words): Action => ({ verb: 'hold', chord: readChord(words) }),
  release: (words: Words): Action => ({ verb: 'release', chord: readChord(words) }),
  stick: readStick,
  paddle: readPaddle,
  click: (words: Words): Action => ({ verb: 'click', at: words.point() }),
  drag: (words: Words): Action => ({ verb: 'drag', from: words.point(), to: words.point() }),
  pointer: (words: Words): Action => ({
    verb: 'pointer',
    at: words.point(),
    left: words.accept('left'),
    right: words.accept('right'),
  }),
  snapshot: readSnapshot,
} as const;

const VERBS = [...(Object.keys(READERS) as (keyof typeof READERS)[]), ...SETUP_VERBS];

function readSetup(verb: (typeof SETUP_VERBS)[number], words: Words): ScriptSetup {
  const value = words.integer('a whole number');
  switch (verb) {
    case 'seed':
      return { seed: value };
    case 'ram':
      return { ramKb: value };
    case 'hz':
      return value === 50 || value === 60 ? { frameRate: value } : words.fail('hz is 50 or 60');
    case 'version':
      if (value > SCRIPT_VERSION)
        words.fail(`script version ${value} needs a newer backissue; this one reads ${SCRIPT_VERSION}`);
      return {};
  }
}

/** Throws `UnusableError`, naming the row, for anything that is not a command. */
export function parseScript(text: string, name: string = 'script'): Script {
  const rows = text.replace(/(?:\r\n?|\n)$/, '').split(/\r\n?|\n/, MAX_SCRIPT_LINES + 1);
  if (rows.length > MAX_SCRIPT_LINES)
    throw new UnusableError(`${name} is over the limit of 100,000 lines for a play script`);
  let setup: ScriptSetup = {};
  const commands: ScriptLine[] = [];
  const snapshots = new Set<string>();
  for (const [index, row] of rows.entries()) {
    // Word processors curl the quotes; a row that has straight ones means its curly ones as text.
    const words = new Words((row.includes('"') ? row : row.replace(/[“”]/g, '"')).trim(), `${name}:${index + 1}`);
    if (words.done) continue;
    const verb = words.oneOf(VERBS);
    if (verb === 'version' || verb === 'seed' || verb === 'ram' || verb === 'hz') {
      if (commands.length > 0) words.fail(`${verb} takes effect before RUN, so it goes above the first command`);
      setup = { ...setup, ...readSetup(verb, words) };
    } else {
      const action = READERS[verb](words);
      if (action.verb === 'snapshot') {
        if (snapshots.has(action.name.toLowerCase())) words.fail(`there is already a snapshot "${action.name}"`);
        snapshots.add(action.name.toLowerCase());
      }
      commands.push({ action, row: index + 1 });
    }
    if (!words.done) words.expected('the end of the line');
  }
  return { name, setup, commands };
}
