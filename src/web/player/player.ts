import type { NamedFile } from '../../model/file.ts';
import type { Listing } from '../../model/listing.ts';
import { Session, type SessionOptions } from '../../session/session.ts';
import { Timeline } from '../../session/timeline.ts';
import { element, messageOf } from '../dom.ts';
import resetStyles from '../reset.css';
import { freshSeed, type MachineRunner, type RunWatcher } from '../runner.ts';
import barStyles from './bar.css';
import deviceStyles from './devices.css';
import { ExportMenu } from './export-menu.ts';
import { connectedPads } from './gamepads.ts';
import type { PlayerHost } from './host.ts';
import { touchControlsFor } from './inputs-used.ts';
import { KeyCaps } from './key-caps.ts';
import { Pacer } from './pacer.ts';
import styles from './player.css';
import { Rewinder } from './rewinder.ts';
import { PlayerRun } from './run.ts';
import { Speaker } from './speaker.ts';
import { Stage } from './stage.ts';
import { StatesMenu } from './states-menu.ts';
import type { Switches } from './switches.ts';
import { Toolbar } from './toolbar.ts';
import { touchStick } from './touch-stick.ts';

/** How long one refresh may spend on emulation: turbo leaves time to draw, and a slow computer still gets its keys. */
const TURBO_BUDGET_MS = 12;
const BUDGET_MS = 100;
/** How often the status, the screen's text and speech are read. */
const GLANCE_MS = 200;

/** A machine to play: screen, sound, input devices and buttons, inside the shadow root of any element. */
export class Player implements MachineRunner {
  /** While true, the machine stands still. A line listener that stops a frame sets it. */
  paused = false;
  watcher: RunWatcher | null = null;
  host: PlayerHost | null = null;
  /** Null while nothing runs. */
  run: PlayerRun | null = null;
  readonly switches: Switches = {
    muted: false,
    turbo: false,
    joystick: true,
    rawKeys: false,
    keyboard: false,
    touchStick: false,
  };
  readonly rewinder: Rewinder = new Rewinder();
  readonly stage: Stage;
  /** Ended by `dispose`. */
  readonly lifetime: AbortController = new AbortController();

  /** The switches that someone has set, which no listing changes. */
  private readonly chosen: Partial<Switches> = {};
  private readonly box = element('section', { class: 'player', 'aria-label': 'Emulator' });
  private readonly warning = element('p', { class: 'warning', role: 'note' });
  private readonly pacer = new Pacer();
  private readonly speaker = new Speaker();
  private readonly caps = new KeyCaps(this);
  private readonly stick = touchStick(this);
  private readonly exports = new ExportMenu(this);
  private readonly toolbar = new Toolbar(this, [new StatesMenu(this).menu, this.exports.menu], this.exports.stopButton);
  private makeSession: (() => Session) | null = null;
  /** The last that ran, which a state on the free firmware does not make the player forget. */
  private romsSeen: readonly NamedFile[] = [];
  private lastGlanceMs = Number.NEGATIVE_INFINITY;

  constructor(host: HTMLElement) {
    const { signal } = this.lifetime;
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    this.stage = new Stage(this);
    for (const device of [this.caps.element, this.stick]) {
      // The host's keys go on reaching the machine.
      device.addEventListener('mousedown', (event) => event.preventDefault());
      device.addEventListener('pointerup', () => this.takeKeys());
    }
    this.box.append(this.warning, this.stage.element, this.toolbar.element, this.stick, this.caps.element);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(resetStyles + styles + barStyles + deviceStyles);
    root.adoptedStyleSheets = [sheet];
    root.replaceChildren(this.box);
    // In the host's own tree, where a page's script can find it.
    host.append(this.stage.screen.canvas);
    this.set({});

    document.addEventListener('visibilitychange', () => this.pacer.restart(), { signal });
    const loop = (nowMs: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(loop);
      this.guarded(() => this.refresh(nowMs));
    };
    requestAnimationFrame(loop);
  }

  /** Null while nothing runs. A reset makes a new one. */
  get session(): Session | null {
    return this.run?.session ?? null;
  }

  /** Runs a listing, with a new seed each time unless `options` has one. */
  open(listing: Listing, options: SessionOptions = {}): void {
    this.start(() => Session.open(listing, { ...options, seed: options.seed ?? freshSeed() }));
  }

  /** Runs the session that `makeSession` gives, now and at each reset. A failure is shown in place of the picture. */
  start(makeSession: () => Session): void {
    this.stop();
    this.makeSession = makeSession;
    this.guarded(() => this.begin(new Timeline(makeSession())));
  }

  /**
   * Goes on from a saved state, whichever listing it holds; Reset still runs the one from before. Original ROMs must
   * be among `roms`, or those that are running. Rejects with `UnusableError`, and then nothing has changed.
   */
  async openState(file: NamedFile, roms: readonly NamedFile[] = []): Promise<void> {
    const { openState } = await import('../../session/state-file.ts');
    this.resume(openState(file, [...roms, ...(this.host?.roms() ?? []), ...this.romsSeen]));
  }

  resume(timeline: Timeline): void {
    const { makeSession } = this;
    this.stop();
    this.makeSession = makeSession;
    this.guarded(() => this.begin(timeline));
  }

  reset(): void {
    if (this.makeSession !== null) this.start(this.makeSession);
  }

  /** Switches the machine off, leaving a message if there is one. */
  stop(message = ''): void {
    this.stage.notify('');
    this.box.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    this.exports.finishGif();
    this.run = null;
    this.makeSession = null;
    this.paused = false;
    this.lastGlanceMs = Number.NEGATIVE_INFINITY;
    this.pacer.restart();
    this.speaker.restart();
    this.stage.screen.clear();
    this.stage.showText([]);
    this.stage.showProblem(message);
    this.toolbar.showMachine(null);
  }

  set(changes: Partial<Switches>): void {
    Object.assign(this.switches, Object.assign(this.chosen, changes));
    this.speaker.silence(this.switches.muted || this.switches.turbo);
    this.toolbar.showSwitches(this.switches);
    this.showDevices();
  }

  /** Keeps some words in sight above the picture. */
  warn(text: string): void {
    this.warning.textContent = text;
  }

  focus(): void {
    this.stage.focus();
  }

  /** Call from a key press or a click. */
  wakeSound(): void {
    this.speaker.wake().catch(() => this.stage.notify('Sound is not available in this browser window.'));
  }

  /** Hands the keys back to the machine, after a click. */
  takeKeys(): void {
    this.focus();
    this.wakeSound();
  }

  /** Does something that may fail, and says so over the picture if it does. */
  attempt(work: () => unknown): void {
    (async () => work())().catch((error) => this.stage.notify(messageOf(error)));
  }

  /** A button's listener. After a press from the keyboard, the focus stays on the button. */
  acting(action: (event: MouseEvent) => unknown): (event: MouseEvent) => void {
    return (event) => {
      this.attempt(() => action(event));
      if (event.detail > 0) this.takeKeys();
    };
  }

  toggleFullScreen(): Promise<void> {
    return this.box.matches(':fullscreen') ? document.exitFullscreen() : this.box.requestFullscreen();
  }

  fileName({ session }: PlayerRun, extension: string): string {
    return ((this.host?.listing() ?? session.origin?.listing)?.name ?? session.system.id) + extension;
  }

  /** Stops for good, and lets go of the sound card and the document. */
  dispose(): void {
    this.stop();
    this.lifetime.abort();
    this.speaker.close();
    this.stage.screen.canvas.remove();
  }

  private begin(timeline: Timeline): void {
    const { session } = timeline;
    const { system, machine, options } = session;
    this.run = new PlayerRun(timeline);
    if (options.roms.length > 0) this.romsSeen = options.roms;
    this.speaker.restart(session.frames > 0 ? machine.outputs().speech.length : 0);
    this.stage.usePointer(this.run.controls.usesMouse);
    this.toolbar.showMachine(session);
    this.caps.show(system.keyboard);
    if (matchMedia('(pointer: coarse)').matches) Object.assign(this.switches, touchControlsFor(session));
    this.set({});
    this.draw(session);
    session.onLine = (line) => this.watcher?.line(line) ?? false;
    this.watcher?.started(timeline);
  }

  private showDevices(): void {
    const system = this.session?.system;
    const keyboard = this.switches.keyboard && system !== undefined;
    const stick = this.switches.touchStick && (system?.joysticks ?? 0) > 0;
    this.caps.element.hidden = !keyboard;
    this.stick.hidden = !stick;
    this.stage.usePhoneKeyboard(!keyboard && !stick);
  }

  private refresh(nowMs: number): void {
    const { run } = this;
    if (run === null) return;
    const due = this.pacer.framesDue(nowMs, run.session.machine.framesPerSecond);
    const back = this.rewinder.secondsDue(nowMs);
    if (back > 0) {
      this.watcher?.willRewind();
      run.rewind(back);
      this.watcher?.rewound();
      this.speaker.restart(run.session.machine.outputs().speech.length);
      this.draw(run.session);
    } else if (!this.paused && !this.rewinder.held && (due > 0 || this.switches.turbo)) {
      this.runFrames(run, due);
      this.draw(run.session);
      if (this.paused) this.lastGlanceMs = Number.NEGATIVE_INFINITY;
    }
    if (nowMs - this.lastGlanceMs >= GLANCE_MS) {
      this.lastGlanceMs = nowMs;
      this.glance(run);
    }
  }

  private runFrames(run: PlayerRun, due: number): void {
    const { session, controls } = run;
    const { turbo } = this.switches;
    if (run.sampleRate !== this.speaker.sampleRate) {
      run.sampleRate = this.speaker.sampleRate;
      session.machine.setSampleRate(run.sampleRate);
    }
    const pads = session.system.joysticks > 0 ? connectedPads() : [];
    const deadline = performance.now() + (turbo ? TURBO_BUDGET_MS : BUDGET_MS);
    for (let count = 0; (turbo || count < due) && !this.paused && performance.now() < deadline; count++) {
      controls.tick(pads);
      this.paused = !session.step();
      if (run.sampleRate > 0) this.speaker.play(session.machine.audio());
      if (this.paused) return;
      run.timeline.keep();
      this.watcher?.framePassed();
      this.exports.film(session.machine);
    }
  }

  private draw(session: Session): void {
    const { screen } = this.stage;
    screen.draw(session.machine.frame());
    // Lets a test or a host page tell which frame it is looking at.
    screen.canvas.dataset.frame = String(session.frames);
  }

  private glance({ session, narrator }: PlayerRun): void {
    const { machine } = session;
    this.toolbar.showStatus(session, this.paused);
    this.watcher?.glanced();
    const rows = machine.text();
    this.stage.showText(rows);
    const news = narrator.news(rows);
    if (news !== null) this.stage.announce(news);
    const said = this.speaker.speak(machine.outputs().speech);
    if (said.length > 0) this.stage.notify(`“${said.join(' ')}”`);
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.run = null;
      this.stage.showProblem(messageOf(error));
      this.watcher?.started(null);
    }
  }
}
