import { Inflate } from 'fflate';

/** Deflate grows a thousandfold at most, so one piece never gives more than about 16 MB. */
const PIECE = 16_384;

/** Inflates what should be `size` bytes. It gives nothing as soon as there are more, and throws if it is damaged. */
export function inflate(packed: Uint8Array, size: number, dictionary?: Uint8Array): Uint8Array | undefined {
  const whole = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate({ dictionary }, (piece) => {
    if (filled + piece.length <= size) whole.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length && filled <= size; at += PIECE) {
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return filled > size ? undefined : whole.subarray(0, filled);
}
