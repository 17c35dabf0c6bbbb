import { createReadStream, realpathSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { isClutter } from '../files/sorting.js';
import { extensionOf } from '../model/image-types.js';
import { mediaTypeOf } from '../model/media-types.js';
import { isInside } from './disk.js';

/** Besides a story's own files. */
const TYPES = new Map(
  Object.entries({
    js: 'text/javascript',
    json: 'application/json',
    txt: 'text/plain',
    zip: 'application/zip',
  }),
);

/** The file that an encoded path names under a real root; nothing if it is hidden or, by any link, outside. */
export function fileUnder(root: string, encoded: string): string | undefined {
  try {
    const path = decodeURIComponent(encoded).replaceAll('\\', '/');
    const real = realpathSync(join(root, path));
    return !isClutter(path) && isInside(root, real) && statSync(real).isFile() ? real : undefined;
  } catch {
    return undefined;
  }
}

export async function sendFile(
  file: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const { size } = statSync(file);
  response.setHeader(
    'content-type',
    mediaTypeOf(file) ?? TYPES.get(extensionOf(file)) ?? 'application/octet-stream',
  );
  // An SVG opened on its own could otherwise run a script that reads the folder.
  if (/\.svg$/i.test(file)) response.setHeader('content-security-policy', 'sandbox');

  // Safari plays no sound from a server that ignores ranges.
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(request.headers.range ?? '') ?? [];
  const [start, end] = [Number(from ?? 0), Math.min(size - 1, Number(to || Infinity))];
  if (from && start > end) return void response.writeHead(416, { 'content-range': `bytes */${size}` }).end();
  if (from) response.setHeader('content-range', `bytes ${start}-${end}/${size}`);
  response.writeHead(from ? 206 : 200, { 'accept-ranges': 'bytes', 'content-length': end - start + 1 });
  if (!size || request.method === 'HEAD') response.end();
  else await pipeline(createReadStream(file, { start, end }), response);
}
