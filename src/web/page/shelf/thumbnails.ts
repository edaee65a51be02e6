import { stringifyWithBytes } from '../../../formats/json.ts';
import { pictureOf } from '../../../formats/picture.ts';
import type { Frame } from '../../../model/frame.ts';
import { encodeText } from '../../../text/decode.ts';
import { element } from '../../dom.ts';
import { digestOf } from '../../work/copy.ts';
import type { Reel, ReelOrder } from './reel.ts';

const STILL_MS = 250;
const MOST_REMEMBERED = 24;

/** By a digest of what was filmed, so that a return to the shelf costs nothing. */
const remembered = new Map<string, Reel | null>();

function paint(canvas: HTMLCanvasElement, frame: Frame): void {
  const { width, height, rgba } = pictureOf(frame);
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  // The border's colour carries on to the edges of the card.
  canvas.style.background = `rgb(${rgba.subarray(0, 3).join()})`;
}

/** Films the cards that scroll into view, one at a time and off the page's thread, until `signal` ends. */
export class Thumbnails {
  private readonly signal: AbortSignal;
  private worker: Worker | null = null;
  private readonly waiting: ((reel: Reel | null) => void)[] = [];

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener('abort', () => this.worker?.terminate());
  }

  /** Fills `window` with a picture that moves while `card` has the pointer or the focus. */
  add(card: HTMLElement, window: HTMLElement, order: ReelOrder): void {
    const observer = new IntersectionObserver(
      async (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        await this.fill(card, window, order);
      },
      { rootMargin: '300px' },
    );
    observer.observe(card);
    this.signal.addEventListener('abort', () => observer.disconnect());
  }

  /** The worker takes orders in turn, so every card has its glimpse before any has its whole reel. */
  private async fill(card: HTMLElement, window: HTMLElement, order: ReelOrder): Promise<void> {
    const name = digestOf(encodeText(stringifyWithBytes(order)));
    const canvas = element('canvas', { 'aria-hidden': 'true' });
    let reel = remembered.get(name);
    if (reel === undefined) {
      const glimpse = await this.film({ ...order, glimpse: true });
      if (glimpse !== null) {
        paint(canvas, glimpse.stills[glimpse.poster]);
        window.append(canvas);
      }
      reel = glimpse && ((await this.film(order)) ?? glimpse);
      if (remembered.size >= MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
      remembered.set(name, reel);
    }
    window.replaceChildren(reel === null ? 'Needs repair before it runs' : canvas);
    if (reel !== null) this.project(reel, canvas, card);
  }

  private film(order: ReelOrder): Promise<Reel | null> {
    this.worker ??= new Worker('reel-worker.js', { type: 'module' });
    this.worker.onmessage = ({ data }): void => this.waiting.shift()?.(data);
    this.worker.postMessage(order);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private project({ stills, poster }: Reel, canvas: HTMLCanvasElement, card: HTMLElement): void {
    let timer: ReturnType<typeof setInterval> | undefined;
    const stop = (): void => {
      clearInterval(timer);
      paint(canvas, stills[poster]);
    };
    const start = (): void => {
      clearInterval(timer);
      if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
      let shown = 0;
      timer = setInterval(
        () => (canvas.isConnected ? paint(canvas, stills[shown++ % stills.length]) : stop()),
        STILL_MS,
      );
    };
    for (const type of ['pointerenter', 'focusin']) card.addEventListener(type, start);
    for (const type of ['pointerleave', 'focusout']) card.addEventListener(type, stop);
    stop();
    if (card.matches(':hover, :focus-within')) start();
  }
}
