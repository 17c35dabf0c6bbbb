import { fault } from '../model/diagnostic.js';
import { MAX_GUION_BYTES, MAX_ZIP_BYTES } from '../model/limits.js';
import { unlessStalled, Stalled } from './patience.js';

/** A request that gave no whole file. With no status, the browser gave no answer at all. */
export class DownloadError extends Error {
  constructor(
    readonly url: string,
    readonly status?: number,
    /** The server went silent, before or in the middle of its answer. */
    readonly stalled = false,
  ) {
    super(url);
  }
}

export const isZip = (bytes?: Uint8Array): boolean =>
  bytes?.[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 9;

/** `cuento.js` asks for the page's guion while the rest of the code is on its way. */
function takeEarlyResponse(url: string): Promise<Response> | undefined {
  const early = (globalThis as Record<symbol, Map<string, Promise<Response>> | undefined>)[
    Symbol.for('cuento.early')
  ];
  const response = early?.get(url);
  early?.delete(url);
  return response;
}

/** A browser makes a request wait behind an earlier one for the same file, unless it keeps out of the cache. */
const stalledUrls = new Set<string>();

/** A text file or a zip, refused as soon as it passes its limit. The URL given back is after redirects. */
export async function download(
  url: string,
  signal?: AbortSignal,
  onProgress?: (fraction: number) => void,
): Promise<{ bytes: Uint8Array; url: string }> {
  const fail = (error?: unknown, status?: number): never => {
    if (error instanceof Stalled) stalledUrls.add(url);
    throw new DownloadError(url, status, error instanceof Stalled);
  };
  const cache = stalledUrls.has(url) ? 'no-store' : 'default';
  const response = await unlessStalled(takeEarlyResponse(url) ?? fetch(url, { signal, cache })).catch(fail);
  const lost = (error?: unknown): never => fail(error, response.status);
  if (!response.ok) lost();

  const total = Number(response.headers.get('content-length'));
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk; (chunk = reader && (await unlessStalled(reader.read()).catch(lost)).value);) {
    chunks.push(chunk);
    size += chunk.length;
    const zipped = isZip(chunks[0]);
    if (signal?.aborted || Math.max(size, total) > (zipped ? MAX_ZIP_BYTES : MAX_GUION_BYTES)) {
      void reader!.cancel().catch(() => {});
      throw fault(zipped ? 'limit.zip-size' : 'limit.size', 1);
    }
    if (total) onProgress?.(size / total);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return { bytes, url: response.url || url };
}
