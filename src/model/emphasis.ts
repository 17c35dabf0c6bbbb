/* eslint-disable no-control-regex -- no guion can hold these characters, so they can stand for its stars */
import { ESCAPED_STAR } from './stars.js';

/** As `text.slice(start, end)` counts. */
export interface Emphasis {
  start: number;
  end: number;
  style: 'bold' | 'italic';
}

export interface ShownText {
  text: string;
  emphasis?: Emphasis[];
}

// Stars count where they touch their words and no number, so `2 * 3 * 4` and `2*3*4` are sums.
const BOLD = /(^|[^*\d])\*\*(\*?[^\s*](?:(?:\*?[^*])*?\*?[^\s*])?\*?)\*\*(?!\*)/gu;
const ITALIC = /(^|[\s\x01¿¡«“"'(—–…-])\*([^\s*](?:[^*]*[^\s*])?)\*(?![\p{L}\d*])/gu;

/** Turns stars into marks of no width, before anything that a reader typed is put into the text. */
export const markEmphasis = (text: string): string =>
  text.replace(BOLD, '$1\x01$2\x01').replace(ITALIC, '$1\x02$2\x02').replaceAll(ESCAPED_STAR, '*');

/** Parts a marked text into its words and its emphasis. */
export function splitEmphasis(marked: string): ShownText {
  const emphasis: Emphasis[] = [];
  const open = new Map<string, Emphasis>();
  let removed = 0;
  const text = marked.replace(/[\x01\x02]/g, (mark, offset: number) => {
    const at = offset - removed++;
    const range = open.get(mark) ?? { start: at, end: at, style: mark === '\x01' ? 'bold' : 'italic' };
    range.end = at;
    if (!open.delete(mark)) emphasis.push(open.set(mark, range).get(mark)!);
    return '';
  });
  return removed ? { text, emphasis } : { text };
}

export const withoutEmphasis = (text: string): string => splitEmphasis(markEmphasis(text)).text;

/** A story holds this only if it may need it, so that a plain story's reader does not download it. */
export const EMPHASIS = { mark: markEmphasis, split: splitEmphasis, remove: withoutEmphasis };
