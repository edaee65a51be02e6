import { UnusableError } from '../../model/errors.ts';
import type { System } from '../../model/system.ts';
import { programText } from '../../session/program-text.ts';
import type { Session } from '../../session/session.ts';
import { type Children, element, setText, whileHeld } from '../dom.ts';
import type { IconName } from './icons.ts';
import { DropMenu, iconButton } from './menu.ts';
import type { Player } from './player.ts';
import type { Switches } from './switches.ts';

const PLAIN_HTTP =
  'This page came over plain http, where browsers keep the clipboard from it, and some the gamepads too. Ctrl+V still pastes.';

function firmwareTitle(system: System, firmware: string): string {
  if (firmware === 'free') return 'Free firmware';
  const titleOf = (part: string): string =>
    part === 'free' ? 'free firmware' : (system.knownRoms.find(({ id }) => id === part)?.title ?? 'Custom ROM');
  return firmware.split('+').map(titleOf).join(' + ');
}

/** Where lines need no numbers the machine counts rows, and a row that has a number goes by that. */
function lineName({ system, origin }: Session, line: number): string {
  if (system.dialect.needsLineNumbers || origin === null) return `line ${line}`;
  const { number } = system.dialect.parseLine(programText(origin.listing).split('\n')[line - 1] ?? '');
  return number === null ? `row ${line}` : `line ${number}`;
}

function describe(session: Session): string {
  const { state, report } = session.machine.status();
  if (state === 'running') return 'Running';
  if (state === 'waiting') return 'Waiting for you';
  if (report === null) return 'Ready';
  const place = report.line === null ? '' : ` at ${lineName(session, report.line)}`;
  return state === 'error' ? `Error ${report.code}${place}: ${report.text}` : `Finished${place}`;
}

async function paste({ host, stage }: Player): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    throw new UnusableError('This browser keeps its clipboard from the page. Click the screen and press Ctrl+V.');
  }
  if (!host?.takesPaste(text)) stage.type(text, 'paste');
}

function rewindButton(player: Player): HTMLButtonElement {
  const { rewinder } = player;
  const tap = player.acting(({ detail }) => {
    if (detail === 0) rewinder.hold(true);
    rewinder.hold(false);
  });
  const button = iconButton('rewind', 'Rewind', 'go back two seconds; hold for more (Page Up)', tap);
  whileHeld(
    button,
    () => rewinder.hold(true),
    () => rewinder.hold(false),
  );
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  return button;
}

/** The strip under the screen: what is running, on which firmware, and the buttons. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly machine = element('strong');
  private readonly firmware = element('span', { class: 'firmware', hidden: true });
  private readonly state = element('span', { class: 'state' });
  private readonly toggles = new Map<keyof Switches, HTMLElement>();
  private readonly stopButton: HTMLElement;
  private readonly joystickItems: readonly HTMLElement[];

  /** `indicator` goes beside the status, where its coming and going moves nothing. */
  constructor(player: Player, menus: readonly DropMenu[], indicator: HTMLElement) {
    const command = (picture: IconName, label: string, hint: string, action: () => unknown): HTMLElement =>
      iconButton(picture, label, hint, player.acting(action));
    const flip = (name: keyof Switches): void => player.set({ [name]: !player.switches[name] });
    const toggle = (name: keyof Switches, picture: IconName, label: string, hint: string): HTMLElement => {
      const button = command(picture, label, hint, () => flip(name));
      this.toggles.set(name, button);
      return button;
    };
    const input = new DropMenu(player, iconButton('joystick', 'Input', 'joystick, raw keys and paste'), () => rows);
    const choice = (name: keyof Switches, label: string, note: string): HTMLElement => {
      const item = input.item(label, note, () => flip(name), element('span', { class: 'tick' }));
      this.toggles.set(name, item);
      return item;
    };
    this.joystickItems = [
      choice('joystick', 'Arrows are the joystick', 'Ctrl or Alt fires'),
      choice('touchStick', 'Touch joystick', 'under the screen'),
    ];
    const rows: Children = [
      this.joystickItems,
      choice('rawKeys', 'Raw keys', 'by their place, Shift keys too'),
      input.item('Paste', 'types the clipboard’s text', () => paste(player), element('span', { class: 'tick' })),
      !isSecureContext && element('p', { class: 'aside' }, PLAIN_HTTP),
    ];
    const stop = (): void => player.run?.controls.keys.stop();
    this.stopButton = command('stop', 'Stop', 'break into the program, in an INPUT too', stop);
    const buttons = element(
      'div',
      { class: 'buttons' },
      command('reset', 'Reset', 'load the program again and run it', () => player.reset()),
      this.stopButton,
      rewindButton(player),
      toggle('turbo', 'turbo', 'Turbo', 'run as fast as this computer can'),
      toggle('muted', 'mute', 'Mute', 'turn sound and speech off'),
      toggle('keyboard', 'keyboard', 'Keyboard', 'show the machine’s own keys'),
      [input, ...menus].map(({ button, panel }) => [button, panel]),
      document.fullscreenEnabled && command('fullScreen', 'Full screen', '', () => player.toggleFullScreen()),
    );
    const about = element('div', { class: 'about' }, this.machine, this.firmware, this.state, indicator);
    this.element = element('div', { class: 'bar' }, about, buttons);
  }

  showMachine(session: Session | null): void {
    this.firmware.title = session === null ? '' : firmwareTitle(session.system, session.machine.firmware);
    setText(this.machine, session?.system.title ?? '');
    setText(this.firmware, this.firmware.title);
    setText(this.state, '');
    this.firmware.hidden = session === null;
    this.stopButton.hidden = session?.system.keyboard.stop === undefined;
    for (const item of this.joystickItems) item.hidden = !session?.system.joysticks;
  }

  showStatus(session: Session, paused: boolean): void {
    this.state.title = paused ? 'Paused' : describe(session);
    this.state.dataset.state = session.machine.status().state;
    setText(this.state, this.state.title);
  }

  showSwitches(switches: Readonly<Switches>): void {
    for (const [name, button] of this.toggles) button.ariaPressed = String(switches[name]);
  }
}
