// One running program, as plain data.
import type { Program } from '../../../dialects/amiga/compile.ts';
import type { Suffix, TrapName } from '../../../dialects/amiga/syntax.ts';
import type { Menu } from '../desktop/desktop.ts';
import type { Point } from '../desktop/surface.ts';
import type { World } from '../world.ts';
import type { Wait } from './errors.ts';
import type { Value } from './values.ts';

/** Where a value is kept. A key is a name with its suffix, and for an array '('; a scalar's index is -1. */
export type Ref = { readonly scope: string; readonly key: string; readonly index: number };

export type BasicArray = { readonly base: number; readonly bounds: number[]; readonly values: (number | string)[] };

/** The variables of the main program or of one subprogram. */
export type Scope = {
  readonly scalars: Record<string, number | string>;
  readonly arrays: Record<string, BasicArray>;
  /** SHARED variables, and parameters passed by reference. */
  readonly aliases: Record<string, Ref>;
};

export type LoopFrame = {
  readonly kind: 'for';
  readonly counter: Ref;
  readonly last: number;
  readonly step: number;
  readonly body: number;
};

export type CallFrame = {
  readonly kind: 'gosub' | 'sub';
  readonly back: number;
  readonly scope: string;
  /** The trap that made the call, or the name of the subprogram. */
  readonly name: string;
};

export type Trap = { handler: number; mode: 'ON' | 'OFF' | 'STOP'; isPending: boolean; isRunning: boolean };

export type Channel = {
  readonly number: number;
  readonly mode: 'input' | 'output' | 'random';
  readonly device: 'disk' | 'window' | 'keyboard' | 'printer' | 'serial';
  readonly name: string;
  position: number;
  column: number;
  width: number;
  readonly recordLength: number;
  fields: { readonly ref: Ref; readonly start: number; readonly width: number }[];
  record: string;
  /** Where PRINT# and INPUT# go on in a random file's record. */
  placeInRecord: number;
};

export type Mouse = {
  /** 1 for a click since MOUSE(0) last looked, 2 for a double click. */
  clicks: number;
  lastCount: number;
  hadLastPass: boolean;
  start: Point;
  end: Point;
  /** What MOUSE(0) to MOUSE(6) give. */
  seen: number[];
};

/** What CLEAR and RUN forget. */
export type ProgramData = {
  scopes: Record<string, Scope>;
  sharedKeys: Record<string, boolean>;
  commonKeys: string[];
  /** The suffix that each letter implies. */
  types: Suffix[];
  base: number;
  bytesUsed: number;
  /** The step that defined each FN. */
  functions: Record<string, number>;
  stack: (LoopFrame | CallFrame)[];
  scope: string;
  nextData: number;
  channels: Channel[];
  errorHandler: number;
  error: { readonly code: number; readonly step: number; readonly scope: string } | null;
  isHandlingError: boolean;
};

/** `other` is an object, or below 0 a border. */
type Collision = { readonly window: number; readonly id: number; readonly other: number; isAnnounced: boolean };

/** What a program has asked of the operating system. */
type SystemUse = {
  collisions: Collision[];
  libraries: string[];
  /** Its open files and locks in dos.library, and what IoErr gives. */
  dosHandles: ({ readonly name: string; position: number } | null)[];
  dosFault: number;
};

export type Task = ProgramData &
  SystemUse & {
    readonly id: number;
    name: string;
    source: string;
    /** The room for variables that CLEAR asked for. Only FRE goes by it. */
    dataBytes: number;
    /** The step that is to run, or is blocked. */
    step: number;
    /** How far a blocked statement has got, in its own terms. */
    progress: number;
    /** The line listener has heard of this step. */
    isAnnounced: boolean;
    /** Microseconds left in this frame; a long statement leaves a debt. */
    budget: number;
    wait: Wait | null;
    hasPolled: boolean;
    usesStick: boolean;
    /** Something has happened that ends a SLEEP. */
    isRoused: boolean;
    /** The user has asked it to stop. */
    isInterrupted: boolean;
    /** When a program whose windows the user has closed is stopped, or -1. */
    deadline: number;
    random: number;
    traps: Record<TrapName, Trap>;
    timer: { seconds: number; due: number };
    /** The handle of the window that output goes to. */
    output: number;
    width: number;
    zone: number;
    keys: string;
    typed: string;
    mouse: Mouse;
    menus: Menu[];
    choice: { menu: number; item: number };
  };

/** All that a statement works with. It lasts no longer than a frame, and is not saved. */
export interface Context {
  readonly world: World;
  readonly task: Task;
  readonly program: Program;
  /** The step to go on at. */
  next: number;
  /** The parameters of the FN that is being worked out. */
  parameters: ReadonlyMap<string, Value> | null;
  depth: number;
  /** Set by a statement that ends the program, to the words of its report. */
  ending: string | null;
}

export const MAIN = '';
export const NO_WRAPPING = 255;
export const USUAL_DATA_BYTES = 25_000;

export const newScope = (): Scope => ({ scalars: {}, arrays: {}, aliases: {} });

export const newMemory = (): ProgramData => ({
  scopes: { [MAIN]: newScope() },
  sharedKeys: {},
  commonKeys: [],
  types: Array<Suffix>(26).fill('!'),
  base: 0,
  bytesUsed: 0,
  functions: {},
  stack: [],
  scope: MAIN,
  nextData: 0,
  channels: [],
  errorHandler: -1,
  error: null,
  isHandlingError: false,
});

export const newSystemUse = (): SystemUse => ({ collisions: [], libraries: [], dosHandles: [], dosFault: 0 });

export function newTraps(): Task['traps'] {
  const trap = (): Trap => ({ handler: -1, mode: 'OFF', isPending: false, isRunning: false });
  return { BREAK: trap(), MENU: trap(), MOUSE: trap(), TIMER: trap(), COLLISION: trap() };
}

export const newTask = (id: number, name: string, source: string, random: number): Task => ({
  ...newMemory(),
  ...newSystemUse(),
  id,
  name,
  source,
  dataBytes: USUAL_DATA_BYTES,
  step: 0,
  progress: 0,
  isAnnounced: false,
  budget: 0,
  wait: null,
  hasPolled: false,
  usesStick: false,
  isRoused: false,
  isInterrupted: false,
  deadline: -1,
  random,
  traps: newTraps(),
  timer: { seconds: 0, due: 0 },
  output: 0,
  width: NO_WRAPPING,
  zone: 15,
  keys: '',
  typed: '',
  mouse: {
    clicks: 0,
    lastCount: 1,
    hadLastPass: false,
    start: { x: 0, y: 0 },
    end: { x: 0, y: 0 },
    seen: [0, 0, 0, 0, 0, 0, 0],
  },
  menus: [],
  choice: { menu: 0, item: 0 },
});

/** Gives up the rest of this frame, and goes on when so many have begun. */
export function waitFrames({ world, task }: Context, frames: number): void {
  if (frames > 0) task.budget = Math.min(task.budget, 0) - (frames - 1) * world.share;
}

export function spend({ task }: Context, microseconds: number): void {
  task.budget -= microseconds;
}
