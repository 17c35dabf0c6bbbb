import { Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { isCompressed } from '../model/media-types.js';

/** A file's bytes, whole or in the order that they are made. */
export type Content = Uint8Array | Iterable<Uint8Array>;

/** A fixed date, so that the same story always packs to the same bytes. */
const MODIFIED = new Date(2020, 0, 1);
/** Info-ZIP's `unzip` reads the names of a zip "made on DOS" as code page 437, even those marked as UTF-8. */
const UNIX = 3;
const READABLE_FILE = (0o100644 << 16) >>> 0;
const PIECE = 256 * 1024;

/** A content in parts small enough to copy. */
export function* piecesOf(content: Content, size = PIECE): Generator<Uint8Array> {
  for (const bytes of content instanceof Uint8Array ? [content] : content) {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
}

export function joinPieces(pieces: Iterable<Uint8Array>): Uint8Array<ArrayBuffer> {
  const all = [...pieces];
  const whole = new Uint8Array(all.reduce((size, { length }) => size + length, 0));
  all.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

/** A zip, a piece at a time, so that it never has to be in memory beside its files. */
export function* zipPieces(
  files: Iterable<[string, Content]>,
  { compress = true } = {},
): Generator<Uint8Array> {
  const made: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    made.push(piece);
  });
  for (const [path, content] of files) {
    const entry =
      compress && !isCompressed(path) ? new ZipDeflate(path, { level: 6 }) : new ZipPassThrough(path);
    zip.add(Object.assign(entry, { mtime: MODIFIED, os: UNIX, attrs: READABLE_FILE }));
    for (const piece of piecesOf(content)) {
      entry.push(piece);
      yield* made.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* made;
}

export const writeZip = (...args: Parameters<typeof zipPieces>): Uint8Array<ArrayBuffer> =>
  joinPieces(zipPieces(...args));
