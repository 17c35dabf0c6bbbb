import { html } from 'lit';
import { directionOf } from '../../../i18n/languages.js';
import type { Emphasis, Step } from '../../../model/step.js';
import type { Player } from '../player.js';

type Range = Omit<Emphasis, 'style'> & { style: Emphasis['style'] | 'spoken' };

const WRAPPERS: Record<Range['style'], (content: unknown) => unknown> = {
  bold: (content) => html`<strong>${content}</strong>`,
  italic: (content) => html`<em>${content}</em>`,
  spoken: (content) => html`<mark>${content}</mark>`,
};

/** Cuts the text at every edge, so that ranges may nest or cross. */
function styled(text: string, ranges: Range[]): unknown {
  if (!ranges.length) return text;
  const edges = [...new Set([0, ...ranges.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return edges.map((from, index) =>
    ranges
      .filter(({ start, end }) => start <= from && from < end)
      .reduce<unknown>((content, { style }) => WRAPPERS[style](content), text.slice(from, edges[index + 1])),
  );
}

/**
 * One of a step's texts, in its own language and with its emphasis. `phrase` is its place among those
 * that the voice reads: 0 for the line or the question, then the options.
 */
export function storyText({ store }: Player, step: Step, text: string, phrase?: number): unknown {
  const { spokenWord } = store.state;
  const language = store.session!.languageOf(text, step);
  const ranges: Range[] = text === (step.text ?? step.question) ? [...(step.emphasis ?? [])] : [];
  if (spokenWord && spokenWord.phrase === phrase) ranges.push({ ...spokenWord, style: 'spoken' });
  return html`<span lang=${language} dir=${directionOf(language)}>${styled(text, ranges)}</span>`;
}

export const speakerOf = (step: Step): string => step.label ?? step.actor ?? '';

/** An action that has words is a thought. */
export const isThought = (step: Step): boolean => step.type === 'action';
