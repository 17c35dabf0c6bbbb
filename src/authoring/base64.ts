import { joinPieces, piecesOf } from '../files/write-zip.js';

/** A multiple of three, so that the pieces join without padding. */
const PIECE = 3 * 4096;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE) {
    text += btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE)) as string);
  }
  return text;
}

/** The base64 of all the pieces, as ASCII bytes. */
export function* base64Pieces(pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  let left: Uint8Array = new Uint8Array();
  for (const piece of piecesOf(pieces, 4 * PIECE)) {
    const bytes = left.length ? joinPieces([left, piece]) : piece;
    const whole = bytes.length - (bytes.length % 3);
    left = bytes.slice(whole);
    yield encoder.encode(toBase64(bytes.subarray(0, whole)));
  }
  yield encoder.encode(toBase64(left));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const chars = atob(text);
  const bytes = new Uint8Array(chars.length);
  for (let at = 0; at < chars.length; at++) bytes[at] = chars.charCodeAt(at);
  return bytes;
}
