// Bytes to text.
/// <reference path="./html-encoding-sniffer.d.ts" />
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';

// Node and browsers both have these; the portable layers' types do not.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Listings may hold a few raw control codes; random bytes are a tenth controls. */
const MAX_CONTROL_SHARE = 0.05;
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what old systems and terminals leave in text
const CONTROLS = /[\0-\x08\x0e-\x1f]+/g;
const SECTOR_PADDING = /(?<![\0\x1a])[\0\x1a]+$/;
const TERMINAL_COLOUR = /\x1b\[[\d;]{0,20}m/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above
const LINE_END = /\r\r\n|\r\n?|[\u0085\u2028\u2029]/g;
const SIGNATURES: readonly (readonly [start: string, advice: string])[] = [
  ['%PDF-', 'a PDF; copy its text into a text file'],
  ['{\\rtf', 'an RTF document; save it as plain text'],
  ['\x89PNG', 'a picture; a scan must go through OCR first'],
  ['\xff\xd8\xff', 'a picture; a scan must go through OCR first'],
];

/** By a byte order mark, `charset` or the page's own declaration; failing those, by what the bytes can be. */
function charactersOf(bytes: Uint8Array, charset: string | undefined): string {
  const utf8 = new TextDecoder().decode(bytes);
  // ASCII reads alike in every encoding, and spares a short run the loading of their tables.
  if (!/[\0\x80-\uffff]/.test(utf8)) return utf8;
  const wide = bytes[1] + bytes[3] === 0 ? 'utf-16le' : bytes[0] + bytes[2] === 0 ? 'utf-16be' : undefined;
  const defaultEncoding =
    wide ?? (/[\x80-\ufffc]/.test(utf8) && !/\ufffd.*\ufffd/s.test(utf8) ? 'utf-8' : 'windows-1252');
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding });
  return legacyHookDecode(bytes, encoding).normalize();
}

/** A text file as a string with '\n' line ends. Throws `UnusableError` if it is binary. */
export function decodeText({ name, bytes, charset }: NamedFile & { readonly charset?: string }): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const advice = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  if (advice !== undefined) throw new UnusableError(`${name} is ${advice}`);

  const characters = charactersOf(bytes, charset);
  const text = characters.replace(SECTOR_PADDING, '').replace(LINE_END, '\n').replace(TERMINAL_COLOUR, '');
  const controls = text.length - text.replace(CONTROLS, '').length;
  if (controls > text.length * MAX_CONTROL_SHARE || (text === '' && characters.includes('\0'))) {
    throw new UnusableError(`${name} is a binary file, and not a program file of any machine that backissue knows`);
  }
  const zero = text.indexOf('\0');
  if (zero >= 0) {
    const row = text.slice(0, zero).split('\n').length;
    throw new UnusableError(`${name} has a zero byte in row ${row}: it is a binary file, or damaged text`);
  }
  return text;
}

export const encodeText = (text: string): Uint8Array => new TextEncoder().encode(text);
