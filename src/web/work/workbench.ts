import { sameBytes } from '../../formats/bytes.ts';
import type { SiteSettings } from '../../formats/site.ts';
import { unlessRefused } from '../../model/errors.ts';
import type { NamedFile } from '../../model/file.ts';
import type { Listing } from '../../model/listing.ts';
import type { Variable } from '../../model/machine.ts';
import type { System } from '../../model/system.ts';
import { programFile, Session } from '../../session/session.ts';
import type { Timeline } from '../../session/timeline.ts';
import { systemNamed } from '../../systems.ts';
import { freshSeed, type MachineRunner, type RunWatcher } from '../runner.ts';
import { catchUp } from './catch-up.ts';
import { type Edits, isBlank, type ListingCopy } from './copy.ts';
import { Debugger, NOWHERE, type RunProgress } from './debugger.ts';
import type { ListingLibrary } from './library.ts';
import { MachineProgram } from './machine-program.ts';
import { withLines } from './memory-lines.ts';
import { idsOf, type RomBox } from './rom-box.ts';
import { WorkingCopy } from './working-copy.ts';

export interface WorkbenchOptions {
  readonly library: ListingLibrary;
  readonly roms: RomBox;
  readonly settings: SiteSettings;
  readonly runner: MachineRunner;
}

export type WorkbenchEvent =
  /** Anything that is shown may be different. */
  | { readonly kind: 'changed' }
  /** NEW at the prompt has begun a new listing, and left this one as it was. */
  | { readonly kind: 'cleared'; readonly left: ListingCopy }
  /** Continue has run the edited text up to the place of the pause; these variables came out otherwise. */
  | { readonly kind: 'caught up'; readonly different: readonly string[] };

/** The machine that is running, and what is known of it. */
interface Powered {
  readonly timeline: Timeline;
  readonly program: MachineProgram;
  readonly debugger: Debugger;
  /** Its files at the last look. */
  files: readonly NamedFile[];
}

/**
 * One listing and one machine. The listing's text is the program: every run and every export takes it, lines that are
 * entered at the prompt flow into it, and `isBehind` says when the machine has another.
 */
export class Workbench implements RunWatcher {
  work: WorkingCopy | null = null;
  onEvent: (event: WorkbenchEvent) => void = () => {};
  private readonly options: WorkbenchOptions;
  private powered: Powered | null = null;
  /** The text that could not be brought to the place of the pause. */
  private strayText: string | null = null;
  private catchingUp: object | null = null;

  constructor(options: WorkbenchOptions) {
    this.options = options;
    options.runner.watcher = this;
  }

  /** Starts a listing. A blank one runs as the machine's prompt. */
  open(copy: ListingCopy): void {
    this.close();
    this.work = new WorkingCopy(this.options.library, copy);
    this.run();
  }

  close(): void {
    this.gather();
    this.powered = this.work = this.catchingUp = null;
    this.options.runner.stop();
  }

  get opened(): WorkingCopy {
    if (this.work === null) throw new Error('no listing is open');
    return this.work;
  }

  /** The ids of the original ROMs that the machine boots. */
  get firmware(): string {
    return idsOf(this.powered?.timeline.session.options.roms ?? []);
  }

  get system(): System {
    return systemNamed(this.opened.copy.listing.machine);
  }

  /** The program as it stands, for whatever takes it away. */
  listing(): Listing {
    this.gather();
    const { settings } = this.options;
    return this.opened.listing(this.system.id === settings.machine ? settings : {});
  }

  /** What a run of the text gets: the size that was chosen, or else the one that the program needs. */
  ramKb(): number {
    const { system } = this;
    const listing = this.listing();
    const needed = (): number | undefined => (isBlank(listing) ? undefined : system.ramFor?.(programFile(listing)));
    return listing.ramKb ?? unlessRefused(needed) ?? system.ramSizes[0];
  }

  /** Whether the machine's program is other than the text. */
  get isBehind(): boolean {
    const theirs = this.powered?.program.source;
    if (theirs === undefined) return false;
    const { text, notation } = this.opened.source;
    return theirs.text.trimEnd() !== text.trimEnd() || (theirs.notation !== notation && text.trim() !== '');
  }

  get machinesText(): string {
    return this.powered?.program.source.text ?? '';
  }

  /** True once Continue has found that the edited text does not come to the place of the pause. */
  get cannotCatchUp(): boolean {
    return this.isBehind && this.strayText === this.opened.text;
  }

  /** Makes a change to the listing, and shows it. */
  change(make: (work: WorkingCopy) => void): void {
    this.gather();
    make(this.opened);
    this.changed();
  }

  /** For the user's typing, which must not be mixed with lines from the prompt half way. */
  type(text: string): void {
    this.opened.type(text);
    this.changed();
  }

  /** Changes the hardware or the files, and starts again. */
  refit(changes: Edits): void {
    this.change((work) => work.edit(changes));
    this.run();
  }

  /** Takes another reading of the listing's file, with the user's edits made to it, and starts that. */
  rebase(read: ListingCopy, before: string): void {
    this.gather();
    this.powered = null;
    this.opened.rebase(read, before);
    this.run();
  }

  takeMachinesProgram(): void {
    const { program } = this.powered ?? {};
    if (program !== undefined) this.change((work) => work.replace(program.source, 'the machine’s program was taken'));
  }

  /** Reset does the same. */
  run(): void {
    this.options.runner.start(() => this.newSession(this.options.settings.seed ?? freshSeed()));
  }

  pause(): void {
    this.options.runner.paused = true;
    this.powered?.debugger.go(false);
    this.changed();
  }

  /** Goes on, with the edited text if that comes to the same place. Otherwise it stays paused, the first time. */
  async resume(stepping: boolean = false): Promise<void> {
    const needsCatchingUp = this.isBehind && !this.cannotCatchUp && this.progress().mode === 'paused';
    if (this.catchingUp !== null) return;
    if (needsCatchingUp && !this.powered?.program.isAtPrompt && !(await this.catchUp())) return;
    this.options.runner.paused = false;
    this.powered?.debugger.go(stepping);
    this.changed();
  }

  /** Runs until the next line starts. A program that has ended, or has been edited as it ran, starts afresh. */
  async step(): Promise<void> {
    const { mode } = this.progress();
    const isAtPrompt = this.powered?.program.isAtPrompt ?? true;
    if (isAtPrompt || mode === 'ended' || (this.isBehind && mode !== 'paused')) this.run();
    await this.resume(true);
  }

  progress(): RunProgress {
    if (this.catchingUp !== null) return { ...NOWHERE, mode: 'catching up' };
    if (this.powered === null) return { ...NOWHERE, mode: 'ended' };
    return this.powered.debugger.progress(this.options.runner.paused, this.opened.text);
  }

  variables(): Variable[] {
    return this.powered?.timeline.session.machine.variables() ?? [];
  }

  /** Also for a change that another tab has made. */
  changed(): void {
    if (this.work === null) return;
    this.powered?.debugger.setBreakpoints(this.work.breakpoints, this.work.text);
    this.onEvent({ kind: 'changed' });
  }

  started(timeline: Timeline | null): void {
    if (this.work === null) return;
    this.gather();
    this.catchingUp = this.strayText = this.powered = null;
    if (timeline !== null) {
      const program = new MachineProgram(timeline.session);
      const { files } = timeline.session.machine.outputs();
      this.powered = { timeline, program, debugger: new Debugger(timeline, program), files };
    }
    this.changed();
  }

  line(line: number): boolean {
    const { powered } = this;
    if (powered === null) return false;
    const fromPrompt = powered.program.isAtPrompt;
    if (fromPrompt && !powered.program.hasLine(line)) return false;
    if (fromPrompt) this.takeEntered(true);
    powered.program.leavePrompt();
    return powered.debugger.lineStarts(line, fromPrompt);
  }

  framePassed(): void {
    this.powered?.program.framePassed();
  }

  willRewind(): void {
    this.gather();
  }

  rewound(): void {
    const { powered } = this;
    if (powered === null) return;
    powered.program.rewound();
    powered.debugger.rewound();
    powered.files = powered.timeline.session.machine.outputs().files;
    this.changed();
  }

  glanced(): void {
    this.gather();
    if (this.work !== null) this.onEvent({ kind: 'changed' });
  }

  /** Takes in what has been entered and saved at the machine. */
  gather(): void {
    const { powered, work } = this;
    if (powered === null || work === null) return;
    const { files } = powered.timeline.session.machine.outputs();
    const isOld = (file: NamedFile): boolean =>
      powered.files.some((old) => old.name === file.name && sameBytes(old.bytes, file.bytes));
    const saved = files.filter((file) => !isOld(file));
    powered.files = files;
    if (saved.length > 0) work.keepSaved(saved);
    this.takeEntered(false);
  }

  private newSession(seed: number | undefined): Session {
    const listing = this.listing();
    const roms = this.options.roms.chosenFor(this.system);
    if (this.opened.text.trim() !== '') return Session.open(listing, { roms, seed });
    const session = new Session(this.system, { roms, ramKb: listing.ramKb, frameRate: listing.frameRate });
    for (const file of listing.media) session.machine.attach(file);
    return session;
  }

  private takeEntered(isSettled: boolean): void {
    const entered = this.powered?.program.takeEntered(isSettled);
    if (!entered) return;
    const left = this.opened;
    if (entered.isCleared) {
      const { ramKb, frameRate, media } = left.listing();
      const { library } = this.options;
      this.work = new WorkingCopy(library, library.blank(this.system.id, { ramKb, frameRate, media }));
    }
    const work = this.opened;
    const merged = withLines(work.source, entered.changes, this.system.dialect);
    const kept = new Set(merged.text.split('\n'));
    if (work.text.split('\n').every((row) => kept.has(row))) work.write(merged);
    else work.replace(merged, `line ${[...entered.changes.keys()].slice(0, 3).join(', ')} was entered at the prompt`);
    if (entered.isCleared) this.onEvent({ kind: 'cleared', left: left.copy });
    this.changed();
  }

  /** False if the edited text goes another way, or the user has done something else meanwhile. */
  private async catchUp(): Promise<boolean> {
    const { powered, opened } = this;
    const { text } = opened;
    const token = {};
    this.catchingUp = token;
    this.changed();
    let arrived: Timeline | null = null;
    try {
      arrived = powered && text.trim() !== '' ? await this.replay(powered, () => this.catchingUp === token) : null;
    } finally {
      if (this.catchingUp === token) {
        this.catchingUp = null;
        this.strayText = text;
        this.changed();
      }
    }
    if (arrived === null) return false;
    const before = new Map(this.variables().map(({ name, value }) => [name, value]));
    this.options.runner.resume(arrived);
    const different = this.variables().filter(({ name, value }) => (before.get(name) ?? value) !== value);
    this.onEvent({ kind: 'caught up', different: different.map(({ name }) => name) });
    return true;
  }

  private async replay(old: Powered, isWanted: () => boolean): Promise<Timeline | null> {
    const session = this.newSession(old.timeline.session.origin?.seed);
    const destination = old.debugger.destination(new MachineProgram(session));
    return destination && catchUp(session, destination, isWanted);
  }
}
