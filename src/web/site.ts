// What the page and the element fetch from their site.
import {
  readSiteIndex,
  readSiteListing,
  readSiteRevision,
  readSiteShelf,
  SITE_INDEX,
  SITE_REVISION,
  SITE_SHELF,
  type SiteEntry,
  type SiteIndex,
  type SiteRevision,
} from '../formats/site.ts';
import { UnusableError } from '../model/errors.ts';
import type { NamedFile } from '../model/file.ts';
import { copyOf, type ListingCopy } from './work/copy.ts';

async function fetchOrRefuse(path: string): Promise<Response> {
  const response = await fetch(path).catch(() => {
    throw new UnusableError(`${path} cannot be fetched: the server does not answer`);
  });
  if (!response.ok) throw new UnusableError(`${path} cannot be fetched: status ${response.status}`);
  return response;
}

/** The site's data lies beside this script, wherever the page is. */
const fetchText = async (path: string): Promise<string> =>
  (await fetchOrRefuse(new URL(path, import.meta.url).href)).text();

/** Named by the address's path, whose extension tells the format. */
export async function fetchFile(address: string): Promise<NamedFile> {
  const bytes = new Uint8Array(await (await fetchOrRefuse(address)).arrayBuffer());
  return { name: address.replace(/[?#].*/, ''), bytes };
}

export const fetchSiteIndex = (): Promise<SiteIndex> => fetchText(SITE_INDEX).then(readSiteIndex);

export const fetchShelfFiles = (): Promise<NamedFile[]> => fetchText(SITE_SHELF).then(readSiteShelf);

export const fetchRevision = (): Promise<SiteRevision> => fetchText(SITE_REVISION).then(readSiteRevision);

export async function fetchCopy({ path, report }: SiteEntry): Promise<ListingCopy> {
  return copyOf(readSiteListing(await fetchText(path), path), report);
}
