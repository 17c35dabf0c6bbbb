// Apart from the format, so that the workshop can tell a hand-in from a story before it fetches the tool.

/** Of a file or a pasted text. */
export const MAX_HAND_INS_BYTES = 2_000_000;

/** Each piece of a text from the start of a hand-in's code, in a link or by itself, up to the next one. */
export function handInPieces(text: string): string[] {
  const starts = [...text.matchAll(/#entrega\.|entrega\.\d+\.\d/g)].map(({ index }) => index);
  return starts.map((start, at) => text.slice(start, starts[at + 1]).replace(/^#/, ''));
}
