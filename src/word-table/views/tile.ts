import { html, type TemplateResult } from 'lit';
import { BLANK, pointsOf, type Rules } from '../../words/rules/model.js';
import type { TableWord } from '../locales/index.js';

interface Face {
  letter: string;
  blank?: boolean;
}

export function tileView(rules: Rules, { letter, blank }: Face, look = ''): TemplateResult {
  const isBlank = blank || letter === BLANK;
  return html`<span
    class="tile ${look} ${isBlank ? 'blank' : ''} ${letter.length > 1 ? 'long' : ''}"
    part="tile"
    aria-hidden="true"
    ><b>${letter === BLANK ? '★' : letter}</b
    >${isBlank ? '' : html`<i data-points=${pointsOf(rules, letter)}></i>`}</span
  >`;
}

export const pointsText = (word: TableWord, points: number): string =>
  word(Math.abs(points) === 1 ? 'point' : 'points', points);

export function tileLabel(word: TableWord, rules: Rules, { letter, blank }: Face): string {
  if (letter === BLANK) return word('blank');
  return `${letter}, ${blank ? word('blank') : pointsText(word, pointsOf(rules, letter))}`;
}
