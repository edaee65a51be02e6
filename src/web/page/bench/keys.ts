import type { Chord, Keyboard } from '../../../model/input.ts';
import type { System } from '../../../model/system.ts';
import { type Children, element } from '../../dom.ts';

type KeyRow = [hostKeys: string[], meaning: string];

const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  PageDown: 'Page Down',
  ScrollLock: 'Scroll Lock',
};

function legendsOf(keyboard: Keyboard, name: string): readonly string[] {
  return keyboard.rows.flat().find((key) => key.name === name)?.legends ?? [name];
}

/** As printed on the keys: STOP/RUN by itself, and with a shift key the word that it gives, as in SHIFT + 0 (RUBOUT). */
function describeChord(keyboard: Keyboard, chord: Chord): string {
  const legends = chord.map((name) => legendsOf(keyboard, name));
  const word = legends[legends.length - 1].slice(1).find((legend) => /^[A-Z ]{3,}$/.test(legend));
  const keys = legends.map(([main]) => main).join(' + ');
  return word === undefined ? keys : chord.length === 1 ? `${keys}/${word}` : `${keys} (${word})`;
}

/** Host keys, and what they are on the machine. */
function keyRows({ keyboard, joysticks }: System): KeyRow[] {
  const rows: KeyRow[] = [];
  const arrows = Object.keys(KEY_LABELS).filter((name) => name.startsWith('Arrow'));
  if (joysticks > 0)
    rows.push([arrows, 'joystick, as is a gamepad'], [['Ctrl'], 'fire; so does a tap on Alt, or Alt with an arrow']);
  const cursorKeys = arrows.filter((name) => name in keyboard.hostKeys);
  if (cursorKeys.length > 0) rows.push([cursorKeys, joysticks > 0 ? 'cursor, while typing a line' : 'cursor']);
  for (const [name, chord] of Object.entries(keyboard.hostKeys)) {
    const meaning = name === 'Enter' ? legendsOf(keyboard, chord[0])[0] : describeChord(keyboard, chord);
    if (!arrows.includes(name) && name !== 'Tab' && name !== 'PageUp' && meaning !== name.toUpperCase())
      rows.push([[name], meaning]);
  }
  return rows;
}

const EDITOR_KEYS: readonly KeyRow[] = [
  [['Ctrl', 'Enter'], 'run the listing'],
  [['F8'], 'pause, or continue'],
  [['F10'], 'step to the next line'],
  [['F9'], 'set or clear a breakpoint'],
  [['F12'], 'go to the line that a jump names; so does Ctrl+click'],
  [['Ctrl', 'F'], 'find and replace'],
  [['Tab'], 'take a completion, or else leave the editor'],
];

function table(rows: readonly KeyRow[]): HTMLElement {
  const cells = rows.map(([hostKeys, meaning]) => [
    element(
      'dt',
      {},
      hostKeys.map((name) => element('kbd', {}, KEY_LABELS[name] ?? name)),
    ),
    element('dd', {}, meaning),
  ]);
  return element('dl', { class: 'keys' }, cells);
}

/** The Stop button, and the keys that it presses. */
function stopView({ keyboard }: System): Children {
  const { stop, hostKeys } = keyboard;
  if (stop === undefined) return null;
  const keys = Object.keys(hostKeys).filter((name) => hostKeys[name].join() === stop.chord.join());
  const also = keys.length === 0 ? '' : `, or press ${keys.map((name) => KEY_LABELS[name] ?? name).join(' or ')}`;
  const inInput = stop.inInput === undefined ? '' : `. In an INPUT it takes ${stop.inInput.how}`;
  const own = `On the real machine that is ${describeChord(keyboard, stop.chord)}${inInput}.`;
  const ours = `To stop a program or leave an INPUT, use the square Stop button under the screen${also}.`;
  return element('p', {}, `${ours} ${own}`);
}

export function keysView(system: System): Children {
  return [
    element('h2', {}, `On the ${system.title}`),
    element('p', {}, `Type or paste as you would anywhere.${system.hasPointer ? ' The mouse works too.' : ''}`),
    stopView(system),
    table([...keyRows(system), [['Page Up'], 'rewind, while it is held']]),
    element('h2', {}, 'In the listing'),
    table(EDITOR_KEYS),
    'F8' in system.keyboard.hostKeys &&
      element('p', {}, 'With Shift, F8 and F10 always go to a machine that has them.'),
  ];
}
