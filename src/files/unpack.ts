import { fault } from '../model/diagnostic.js';
import { mediaTypeOf } from '../model/media-types.js';
import { openZip } from './zip.js';

export const blobUrl = (part: BlobPart, path: string): string =>
  URL.createObjectURL(new Blob([part], { type: mediaTypeOf(path) ?? 'application/octet-stream' }));

async function pageAllowsBlobs(): Promise<boolean> {
  const probe = new Image();
  probe.src = blobUrl('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>', 'probe.svg');
  const allowed = await new Promise<boolean>((resolve) => {
    probe.onload = () => resolve(true);
    probe.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(probe.src);
  return allowed;
}

const revoke = (urls: Map<string, string>): void => urls.forEach((url) => URL.revokeObjectURL(url));

/** A player that leaves the page may come back, so only the collector knows when its files can go. */
const discarded = new FinalizationRegistry(revoke);

export interface Unpacked {
  guion: Uint8Array;
  name: string;
  urls: Map<string, string>;
  /** The files themselves, by URL, since a page's policy may forbid fetching a `blob:`. */
  contents: Map<string, Uint8Array>;
}

/** A zip's files as URLs, which last until the signal aborts or is collected. */
export async function unpack(bytes: Uint8Array, signal: AbortSignal): Promise<Unpacked> {
  const { guion, name, files } = await openZip(bytes);
  if (files.size && !(await pageAllowsBlobs())) throw fault('blob-blocked', 1);
  signal.throwIfAborted();
  const urls = new Map([...files].map(([path, file]) => [path, blobUrl(file as BlobPart, path)]));
  signal.addEventListener('abort', () => revoke(urls));
  discarded.register(signal, urls);
  return { guion, name, urls, contents: new Map([...urls].map(([path, url]) => [url, files.get(path)!])) };
}
