import { element, setText } from '../dom.ts';
import type { Player } from './player.ts';
import { CanvasScreen } from './screen.ts';

const NOTICE_MS = 5000;
const REWIND_KEY = 'PageUp';

/** The picture, the messages over it, and the browser events that reach the machine through it. */
export class Stage {
  readonly element: HTMLElement = element('div', { class: 'stage' });
  readonly screen: CanvasScreen;
  /** A real text field, since only that gets dead keys, an input method and a phone's keyboard. */
  private readonly field = element('textarea', {
    class: 'keys',
    'aria-label': 'The machine’s keyboard. Tab leaves it.',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
  });
  private readonly problem = element('p', { class: 'problem', role: 'alert' });
  private readonly notice = element('p', { class: 'notice', role: 'status' });
  private readonly text = element('pre', { class: 'unseen', role: 'document', 'aria-label': 'Text on the screen' });
  private readonly news = element('p', { class: 'unseen', role: 'log' });
  private readonly player: Player;
  private noticeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(player: Player) {
    this.player = player;
    this.screen = new CanvasScreen(this.element, player.lifetime.signal);
    const hint = element('p', { class: 'hint', 'aria-hidden': 'true' }, 'Click or tap the screen to play');
    const slot = element('slot', { name: this.screen.canvas.slot });
    this.element.append(this.field, slot, hint, this.notice, this.problem, this.text, this.news);
    this.listenToKeys();
    this.listenToPointer();
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  usePointer(used: boolean): void {
    this.element.classList.toggle('pointing', used);
  }

  /** A phone's own keyboard would cover the controls on the screen. */
  usePhoneKeyboard(used: boolean): void {
    this.field.inputMode = used ? 'text' : 'none';
  }

  /** Types text, and names the characters that the machine has no key for. */
  type(text: string, how: 'type' | 'paste'): void {
    const missing = this.player.run?.controls.keys[how](text) ?? [];
    if (missing.length > 0) this.notify(`This machine has no key for ${missing.slice(0, 12).join(' ')}`);
  }

  showProblem(message: string): void {
    setText(this.problem, message);
  }

  /** Gives a screen reader the screen to browse. */
  showText(rows: readonly string[]): void {
    setText(this.text, rows.map((row) => row.trimEnd()).join('\n'));
  }

  /** Has a screen reader say something. */
  announce(text: string): void {
    this.news.textContent = text;
  }

  /** Shows a line over the picture for a few seconds. */
  notify(text: string): void {
    this.notice.textContent = text;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => this.notice.replaceChildren(), NOTICE_MS);
  }

  private listenToKeys(): void {
    const { field, player } = this;
    field.addEventListener('keydown', (event) => {
      player.wakeSound();
      if (event.isComposing) return;
      const { joystick, rawKeys } = player.switches;
      const rewinds = event.key === REWIND_KEY && !event.ctrlKey && !event.metaKey;
      if (rewinds) player.rewinder.hold(true);
      if (rewinds || player.run?.controls.keyDown(event, joystick, rawKeys)) event.preventDefault();
    });
    field.addEventListener('keyup', (event) => {
      if (event.key === REWIND_KEY) player.rewinder.hold(false);
      if (player.run?.controls.keyUp(event)) event.preventDefault();
    });
    field.addEventListener('blur', ({ relatedTarget }) => {
      player.run?.controls.allUp();
      // The focus may be on its way to the Rewind button, which has just been pressed.
      if (relatedTarget === null) player.rewinder.hold(false);
    });
    // Whatever lands in the field was pasted, composed or typed on a phone.
    field.addEventListener('input', (event) => {
      const { isComposing, inputType } = event as InputEvent;
      if (!isComposing) this.typeField(inputType.startsWith('insertFrom') ? 'paste' : 'type');
    });
    field.addEventListener('compositionend', () => this.typeField('type'));
  }

  private typeField(how: 'type' | 'paste'): void {
    this.type(this.field.value, how);
    this.field.value = '';
  }

  private listenToPointer(): void {
    const { canvas } = this.screen;
    const pointing = (): boolean => this.element.classList.contains('pointing');
    const report = ({ clientX, clientY, buttons }: PointerEvent): void => {
      if (!pointing()) return;
      const place = this.screen.pixelAt(clientX, clientY);
      this.player.run?.controls.mouse.report({
        type: 'pointer',
        ...place,
        left: !!(buttons & 1),
        right: !!(buttons & 2),
      });
    };
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, report);
    }
    canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
    canvas.addEventListener('contextmenu', (event) => {
      if (pointing()) event.preventDefault();
    });
    this.element.addEventListener('mousedown', (event) => {
      if (event.target === this.problem) return;
      event.preventDefault();
      this.player.takeKeys();
    });
  }
}
