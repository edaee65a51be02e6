// A listing in the fragment of a URL, which a browser sends to no server: `#listing=VERSION.DATA`.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { refuseNewer, UnusableError } from '../model/errors.ts';
import type { Listing } from '../model/listing.ts';
import { inflated } from './inflate.ts';
import { parseWithBytes, stringifyWithBytes } from './json.ts';
import { listingSchema } from './listing-schema.ts';

const VERSION = 1;
/** Browsers take addresses of about this length, and no more. */
const MAX_LINK_CHARACTERS = 1_000_000;
const MAX_LISTING_BYTES = 8 * 1024 * 1024;

/** The fragment, with its `#`. */
export function writeShareLink(listing: Listing): string {
  // The schema lets through only what a listing is, whatever else has come along with it.
  const json = strToU8(stringifyWithBytes(listingSchema().parse(listing)));
  const data = toBase64url(deflateSync(json, { level: 9 }));
  if (data.length > MAX_LINK_CHARACTERS || json.length > MAX_LISTING_BYTES) {
    throw new UnusableError(`${listing.title} and its files are too large for a link; send them as files`);
  }
  return `#listing=${VERSION}.${data}`;
}

/** Takes a whole link or its fragment, even one that a mail program has wrapped. */
export function readShareLink(link: string): Listing {
  const damaged = new UnusableError('This link is damaged or cut short: it holds no whole listing.');
  const [, version, data] = /#listing=(\d+)\.([\w-]+)/.exec(link.replace(/\s/g, '')) ?? [];
  refuseNewer('This link', Number(version), VERSION);
  if (Number(version) !== VERSION) throw damaged;
  try {
    const json = inflated('raw', fromBase64url(data), MAX_LISTING_BYTES);
    if (json === null) throw damaged;
    if (json.length > MAX_LISTING_BYTES) throw new UnusableError('This link holds more than the limit of 8 MiB.');
    return listingSchema().parse(parseWithBytes(strFromU8(json)));
  } catch (error) {
    throw error instanceof UnusableError ? error : damaged;
  }
}
