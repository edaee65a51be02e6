// Commands that work on variables, and on the program as a whole.

import { programText } from '../../../dialects/amiga/file.ts';
import type { VariableUse } from '../../../dialects/amiga/syntax.ts';
import { latin1Bytes } from '../../../formats/bytes.ts';
import { attempt, UnusableError } from '../../../model/errors.ts';
import { closeScreen, closeWindow, windowsOf } from '../desktop/desktop.ts';
import { fileNamed, fileNameOf } from '../disk.ts';
import type { Arguments, Command, Commands } from './arguments.ts';
import { BasicError, fail } from './errors.ts';
import { integer, wholeArray } from './evaluate.ts';
import { randomSeed } from './functions.ts';
import { read, typedLine } from './input.ts';
import { storeInPlace } from './record-buffer.ts';
import { pokeNumber } from './system-memory.ts';
import { type Context, MAIN, newMemory, newSystemUse, newTraps, type Task } from './task.ts';
import { asString, leadingNumber, MAX_STRING } from './values.ts';
import { bytesOf, dimension, erase, fetch, keyOf, store, typeOf } from './variables.ts';

const LONG = 2 ** 31;

const declaredKey = (task: Task, variable: VariableUse): string =>
  keyOf(task, variable) + (variable.subscripts ? '(' : '');

function dim(context: Context, variable: VariableUse): void {
  const { task } = context;
  const bounds = variable.subscripts?.map((bound) => integer(context, bound));
  if (bounds?.length === 0) fail('syntax');
  if (bounds) dimension(task, wholeArray(task, variable), bounds);
}

/** LSET and RSET, which keep a string's length. */
const justify =
  (pad: (text: string, length: number) => string): Command =>
  (args, { task }) => {
    const ref = args.ref(0);
    const { length } = asString(fetch(task, ref));
    storeInPlace(task, ref, pad(args.string(1).slice(0, length), length));
  };

const poker =
  (bytes: number): Command =>
  (args, { world }) => {
    const address = args.integer(0, -LONG, LONG);
    const value = args.integer(1, bytes === 1 ? 0 : -LONG, bytes === 1 ? 255 : LONG);
    pokeNumber(world, address, bytes, value);
  };

/** RUN: forgets all but the windows, and goes on at that step. */
export function restart(context: Context, step: number): void {
  Object.assign(context.task, newMemory(), newSystemUse(), { traps: newTraps() });
  for (const window of windowsOf(context.world.desktop, context.task.id)) window.objects = [];
  context.next = step;
}

/** Replaces the program by one from the disk. The interpreter notices the new source after this statement. */
function runFile(context: Context, path: string): void {
  const { data } =
    fileNamed(context.world.disk, path) ?? fileNamed(context.world.disk, `${path}.bas`) ?? fail('fileNotFound', path);
  const source = attempt(() => programText({ name: path, bytes: latin1Bytes(data) }));
  if (source instanceof UnusableError) fail('badFileMode', source.message);
  restart(context, 0);
  context.task.name = fileNameOf(path).replace(/\.bas$/i, '');
  context.task.source = source;
}

function chain(args: Arguments, context: Context): void {
  const { task } = context;
  if (args.has(1)) fail('unsupported', 'CHAIN to a line');
  const { scopes, commonKeys, channels, base, libraries } = task;
  runFile(context, args.string(0));
  Object.assign(task, { channels: channels.map((channel) => ({ ...channel, fields: [] })), base, libraries });
  const isPassed = ([key]: [string, unknown]): boolean => args.has(2) || commonKeys.includes(key);
  for (const [key, value] of Object.entries(scopes[MAIN].scalars).filter(isPassed)) {
    task.scopes[MAIN].scalars[key] = value;
    task.bytesUsed += typeof value === 'string' ? value.length : 0;
  }
  for (const [key, array] of Object.entries(scopes[MAIN].arrays).filter(isPassed)) {
    task.scopes[MAIN].arrays[key] = array;
    task.bytesUsed += bytesOf({ scope: MAIN, key, index: -1 }, array);
  }
}

const ending =
  (words: string): Command =>
  (_, context) => {
    context.ending = words;
  };

const nothing: Command = () => undefined;

export const DATA_COMMANDS: Commands = {
  DIM(args, context): void {
    for (const variable of args.variables()) dim(context, variable);
  },
  'DIM SHARED'(args, context): void {
    for (const variable of args.variables()) {
      context.task.sharedKeys[declaredKey(context.task, variable)] = true;
      dim(context, variable);
    }
  },
  SHARED(args, { task }): void {
    for (const key of args.variables().map((variable) => declaredKey(task, variable))) {
      task.scopes[task.scope].aliases[key] = { scope: MAIN, key, index: -1 };
    }
  },
  COMMON(args, { task }): void {
    task.commonKeys = [...new Set([...task.commonKeys, ...args.variables().map((each) => declaredKey(task, each))])];
  },
  ERASE(args, { task }): void {
    for (const variable of args.variables()) erase(task, wholeArray(task, variable));
  },
  'OPTION BASE'(args, { task }): void {
    task.base = args.integer(0, 0, 1);
  },
  READ(args, context): void {
    for (const variable of args.variables()) read(context, variable);
  },
  SWAP(args, { task }): void {
    const [one, other] = [args.ref(0), args.ref(1)];
    if (typeOf(one) !== typeOf(other)) fail('typeMismatch');
    const kept = fetch(task, one);
    store(task, one, fetch(task, other));
    store(task, other, kept);
  },
  MID$(args, { task }): void {
    const ref = args.ref(0);
    const text = asString(fetch(task, ref));
    const start = args.integer(1, 1, text.length) - 1;
    const most = args.length === 4 ? args.integer(2, 0, MAX_STRING) : MAX_STRING;
    const part = args.string(args.length - 1).slice(0, Math.min(most, text.length - start));
    storeInPlace(task, ref, text.slice(0, start) + part + text.slice(start + part.length));
  },
  LSET: justify((text, length) => text.padEnd(length)),
  RSET: justify((text, length) => text.padStart(length)),
  RANDOMIZE(args, context): void {
    const ask = (): number =>
      leadingNumber(typedLine(context, 'Random number seed (-32768 to 32767)? ', false)).number.value;
    context.task.random = randomSeed(args.has(0) ? args.number(0) : ask());
  },
  POKE: poker(1),
  POKEW: poker(2),
  POKEL: poker(4),
  ERROR(args): void {
    throw new BasicError(args.integer(0, 1, 255));
  },
  CLEAR(args, { task }): void {
    task.dataBytes = args.integer(1, 0, LONG, task.dataBytes);
    Object.assign(task, newMemory());
    for (const trap of Object.values(task.traps)) trap.isRunning = false;
  },
  RUN: (args, context) => runFile(context, args.string(0)),
  LOAD: (args, context) =>
    args.has(1) ? runFile(context, args.string(0)) : fail('unsupported', 'LOAD without R, which needs the editor'),
  CHAIN: chain,
  END: ending('Ok'),
  NEW: ending('Ok'),
  STOP: ending('Stopped'),
  SYSTEM(_, context): void {
    const { desktop } = context.world;
    const isOwn = ({ owner }: { owner: number }): boolean => owner === context.task.id;
    for (const screen of desktop.screens.filter(isOwn)) closeScreen(desktop, screen);
    // The output window stays, so that what the program printed last can still be read.
    for (const window of desktop.windows.filter(isOwn)) if (window.number !== 1) closeWindow(desktop, window);
    context.ending = 'Ok';
  },
  TRON: nothing,
  TROFF: nothing,
};
