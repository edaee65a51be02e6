// Files on their way between the page and the user's disk.
import type { NamedFile } from '../model/file.ts';
import { element } from './dom.ts';

/** A browser may go on reading the address for a while after the click. */
const KEEP_MS = 60_000;

export function download({ name, bytes }: NamedFile): void {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/octet-stream' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Opens the browser's chooser, and calls `take` unless the user leaves it. Call it from a click. */
export function pickFiles(kinds: { multiple?: boolean; accept?: string }, take: (files: File[]) => void): void {
  const picker = element('input', { type: 'file', hidden: true, ...kinds });
  picker.addEventListener('change', () => picker.files?.length && take([...picker.files]));
  for (const type of ['change', 'cancel']) picker.addEventListener(type, () => picker.remove());
  // Safari may drop the events of one that is outside the document.
  document.body.appendChild(picker).click();
}
