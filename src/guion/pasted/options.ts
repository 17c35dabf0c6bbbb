import { nameKey } from '../../model/names.js';
import { TAG } from '../decision.js';
import { asWritten, mask } from '../source.js';
import { ARROWS, blank, halfWidth } from './marks.js';

const ARROW = new RegExp(`[-–—=]{1,2}>|[${ARROWS}＝]\ufe0f?`, 'gu');
const WIDE_ENDING = new RegExp(`｝ *$|[=＝>${ARROWS}][^=＝>${ARROWS};；]*；`, 'gu');

function mendOption(option: string, scenes: Set<string>): string {
  const shape = option.replace(TAG, blank).replace(/\}.*| #.*/, blank);
  const isScene = (from: number): boolean => scenes.has(nameKey(shape.slice(from)));
  const afterSign = shape.lastIndexOf(shape.includes('=') ? '=' : ':') + 1;
  if (afterSign && isScene(afterSign)) return option;

  const arrow = [...shape.matchAll(ARROW)].at(-1);
  const start = arrow ? arrow.index + arrow[0].length : afterSign;
  if (!start || start < afterSign) return option;
  const sign = arrow ? '='.padEnd(arrow[0].length) : '';
  // The scene's name may be in bold, as code, or in the brackets of its heading.
  const target = option
    .slice(start)
    .replace(/^( *)([*`]{1,2})([^*`]+)\2/, (_, indent, marks, name) =>
      [indent, blank(marks), name, blank(marks)].join(''),
    )
    .replace(/^( *)\[([^[\]]+)\]/, (all, indent, name) =>
      scenes.has(nameKey(name)) ? `${indent} ${name} ` : all,
    );
  return option.slice(0, start - sign.length) + sign + target;
}

/** Mends a line's options: arrows or wide marks for their `=` and `;`. An option that is right as it is stays. */
export function mendOptions(options: string, scenes: Set<string>): string {
  const mended = mask(options)
    .replace(WIDE_ENDING, (found) => found.replace(/[｝；]/, halfWidth))
    .split(';')
    .map((option) => mendOption(option, scenes))
    .join(';');
  return asWritten(mended);
}
