import { fault } from '../model/diagnostic.js';
import { MAX_LINE_LENGTH } from '../model/limits.js';
import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';

/** Control and zero-width characters, but for the joiners and flag tags that make up an emoji. */
const INVISIBLE =
  // eslint-disable-next-line no-control-regex -- they are what it removes
  /([\p{ExtPict}\p{EMod}\ufe0f]\u200d(?=\p{ExtPict})|[\u{e0020}-\u{e007f}])|[\0-\x08\x0e-\x1f\x7f\p{Cf}]/gu;

export const splitLines = (text: string): string[] => text.split(/\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/);

/** Undoes what word processors and web pages leave in a line. */
export const tidy = (line: string): string =>
  /[^ -~¡-¬®-ÿ]/.test(line)
    ? line
        .replace(INVISIBLE, '$1')
        .replace(/[\t\p{Zs}]/gu, ' ')
        // Normalising a heap of accents takes quadratic time, and no language piles up so many.
        .replace(/(\p{M}{30})\p{M}+/gu, '$1')
        .normalize()
    : line;

/** An escaped mark moves to a private plane. It is as long as the escape, so columns hold. */
const MASK = 0x100000;

export const mask = (text: string): string =>
  text.replace(/\\([\p{P}\p{S}])/gu, (escape, mark: string) =>
    mark.length > 1 ? escape : String.fromCodePoint(MASK + mark.charCodeAt(0)),
  );

const MASKED = /[\u{100000}-\u{10ffff}]/gu;

function unmask(mark: string): string {
  const unmasked = String.fromCharCode(mark.codePointAt(0)! - MASK);
  return unmasked === '$' ? '\\$' : unmasked;
}

/** Trims and unmasks. `\$` stays escaped until variables have been filled in. */
export const plain = (masked: string): string =>
  // Replacing through a function is slow even where nothing matches.
  (masked.search(MASKED) < 0 ? masked : masked.replace(MASKED, unmask)).trim();

/** As `plain`, but one mark stays masked. */
export const plainBut = (kept: string, masked: string): string =>
  masked.replace(MASKED, (mark) => (mark === kept ? mark : unmask(mark))).trim();

/** With its backslashes, as its author typed it. */
export const asWritten = (masked: string): string =>
  masked.replace(MASKED, (mark) => `\\${unmask(mark).slice(-1)}`);

/** A leading backslash, whether or not it masked a mark. */
export const isForcedNarration = (masked: string): boolean => /^[\\\u{100000}-\u{10ffff}]/u.test(masked);

/** What may follow a scene, an action or a decision and mean nothing. */
export const isIdleTail = (tail: string): boolean => /^[ .]*(#|$)/.test(tail);

/** The `#` of a numbered file, such as `foto #1.png`, starts no comment. */
export const withoutComment = (masked: string): string =>
  masked.split(/(?:^| )#(?!\d+\.[a-z]\w\w\w?(?:,|$| #))/i, 1)[0]!.trim();

/** Nothing for a blank line or a comment. */
export function toSource(raw: string, line: number): Source | undefined {
  if (raw.length > MAX_LINE_LENGTH) throw fault('limit.line', line);
  const tidied = tidy(raw);
  let text = tidied.trim();
  if (!text || text[0] === '#') return;
  const column = tidied.indexOf(text[0]!) + 1;
  if (text.includes('\\')) text = mask(text);
  if (text[0] !== '@') return { line, column, text, rest: '' };
  const name = text.split(' ', 1)[0]!;
  return { line, column, text, rest: text.slice(name.length).trim(), directive: nameKey(name.slice(1)) };
}
