// Atari disk images as sectors: .atr, which has a header, and .xfd, which has none.

import { UnusableError } from '../../model/errors.ts';
import { extensionOf, type NamedFile } from '../../model/file.ts';
import { concatBytes, littleEndianBytes, wordAt, wordBytes } from '../bytes.ts';
import type { DiskContents, DiskEntry } from '../disk-entry.ts';

const HEADER_BYTES = 16;
const PARAGRAPH = 16;
const BOOT_SECTORS = 3;
export const SHORT_SECTOR = 128;
const LONG_SECTOR = 256;
const SHORT_BOOT = BOOT_SECTORS * SHORT_SECTOR;
export const USUAL_SECTORS = 720;

/** Single and enhanced density, then double density on one side and on two, with short and with long boot sectors. */
const XFD_SIZES = { short: [92_160, 133_120], long: [183_936, 184_320, 368_256, 368_640] };

/** A disk's sectors, as views of its image. */
export interface AtariDisk {
  readonly sectorBytes: number;
  /** As many as the image really has. */
  readonly sectors: number;
  /** Whether it has fewer than its header says. */
  readonly isCut: boolean;
  /** Counted from 1; null if there is none such. */
  sector(number: number): Uint8Array | null;
}

export interface DosEntry extends DiskEntry {
  readonly locked: boolean;
}

/** What a DOS makes of a disk. */
export interface FileSystem extends DiskContents<DosEntry> {
  readonly freeSectors: number;
  /** How many of a file's bytes a sector holds. */
  readonly dataBytes: number;
}

export const isAtr = (bytes: Uint8Array): boolean =>
  bytes.length > HEADER_BYTES && bytes[0] === 0x96 && bytes[1] === 0x02;

export const hasXfdSize = (bytes: Uint8Array): boolean => Object.values(XFD_SIZES).flat().includes(bytes.length);

export const isNamedXfd = ({ name, bytes }: NamedFile): boolean => extensionOf(name) === '.xfd' && !isAtr(bytes);

function header(size: number, sectorBytes: number): Uint8Array {
  const [low, middle, high] = littleEndianBytes(size / PARAGRAPH, 3);
  return concatBytes([[0x96, 0x02, low, middle], wordBytes(sectorBytes), [high], new Uint8Array(HEADER_BYTES - 7)]);
}

/** An .xfd file with the header that its size implies. */
export function atrOfXfd(bytes: Uint8Array): Uint8Array {
  const long = XFD_SIZES.long.findLast((size) => size <= bytes.length);
  const size =
    long !== undefined && bytes.length - long < SHORT_BOOT ? long : bytes.length - (bytes.length % SHORT_SECTOR);
  return concatBytes([header(size, long === undefined ? SHORT_SECTOR : LONG_SECTOR), bytes]);
}

export function blankAtr(sectorBytes: number): Uint8Array {
  const size = SHORT_BOOT + (USUAL_SECTORS - BOOT_SECTORS) * sectorBytes;
  return concatBytes([header(size, sectorBytes), new Uint8Array(size)]);
}

export function openAtr({ name, bytes }: NamedFile): AtariDisk {
  if (!isAtr(bytes)) throw new UnusableError(`${name} is not an Atari disk image`);
  const sectorBytes = wordAt(bytes, 4);
  if (![SHORT_SECTOR, LONG_SECTOR, 512].includes(sectorBytes)) {
    throw new UnusableError(`${name} is damaged: its header gives sectors of ${sectorBytes} bytes`);
  }
  const body = bytes.subarray(HEADER_BYTES);
  const stated = (wordAt(bytes, 2) + 0x10000 * bytes[6]) * PARAGRAPH;
  // Some programs leave the size out, or count the boot sectors as long though they write them short.
  const isMisstated =
    stated === 0 ||
    stated % SHORT_SECTOR !== 0 ||
    (sectorBytes === LONG_SECTOR && stated - body.length === SHORT_BOOT && stated % LONG_SECTOR === 0);
  const size = isMisstated ? body.length : stated;
  // On a double-density disk the boot sectors are short. An image may give them long places, or one long gap after them.
  const bootBytes = sectorBytes === LONG_SECTOR && size % LONG_SECTOR !== 0 ? SHORT_BOOT : BOOT_SECTORS * sectorBytes;
  const isPacked =
    sectorBytes === LONG_SECTOR &&
    body.subarray(SHORT_BOOT, bootBytes).every((byte) => byte === 0) &&
    (bootBytes === SHORT_BOOT || body.subarray(SHORT_SECTOR, LONG_SECTOR).some((byte) => byte !== 0));
  const sectors = BOOT_SECTORS + Math.floor((Math.min(size, body.length) - bootBytes) / sectorBytes);
  return {
    sectorBytes,
    sectors,
    isCut: body.length < size,
    sector(number: number): Uint8Array | null {
      if (number < 1 || number > sectors) return null;
      const isBoot = number <= BOOT_SECTORS;
      const start = isBoot
        ? (number - 1) * (isPacked ? SHORT_SECTOR : sectorBytes)
        : bootBytes + (number - 1 - BOOT_SECTORS) * sectorBytes;
      return body.subarray(start, start + (isBoot && sectorBytes === LONG_SECTOR ? SHORT_SECTOR : sectorBytes));
    },
  };
}

/** The eleven characters of a directory entry as NAME.EXT. Inverse ones count as plain, and graphics become '_'. */
export function entryName(letters: Uint8Array): string {
  const part = (start: number, end: number): string =>
    String.fromCharCode(...letters.subarray(start, end).map((code) => (code === 0 ? 0x20 : code & 0x7f)))
      .replace(/[^ -~]|[/\\>]/g, '_')
      .trim();
  return [part(0, 8) || '_', part(8, 11)].filter((text) => text !== '').join('.');
}
