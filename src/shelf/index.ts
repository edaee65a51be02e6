export { fingerprintOf } from './fingerprint.ts';
export {
  aboutFolder,
  type Checks,
  type ErrataFolder,
  type ListingFolder,
  type ListingWithChecks,
  type ProgramFolder,
  readListingFolder,
  requireProgram,
  writeListingFolder,
} from './folder.ts';
export { LISTING_FILE } from './manifest.ts';
export { createShelf, type Shelf } from './shelf.ts';
