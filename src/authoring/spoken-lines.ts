import { linesOf } from '../model/endings.js';
import { isNarrator, nameKey } from '../model/names.js';
import type { ActionLine, DecisionLine, Line, Story } from '../model/story.js';

/** Something that a voice can say. */
export interface SpokenLine {
  line: number;
  role: 'speech' | 'narration' | 'question' | 'option';
  speaker?: string;
  text: string;
}

function spokenOf(line: Line, story: Story): Omit<SpokenLine, 'line'>[] {
  const { action, args } = line as ActionLine;
  const isThought = line.kind === 'action' && story.actions.get(action)?.showsText;
  const text = isThought ? `${args[0]}` : line.text;
  const { actor: speaker, options = [] } = line as DecisionLine;
  if (!text || line.ends) return [];
  if (speaker && !isNarrator(nameKey(speaker))) return [{ role: 'speech', speaker, text }];
  return [
    { role: speaker || line.kind === 'narrate' ? 'narration' : 'question', text },
    ...options.map(({ text }) => ({ role: 'option' as const, text })),
  ];
}

/** In the order written. */
export const spokenLinesOf = (story: Story): SpokenLine[] =>
  [...linesOf(story)]
    .flatMap((line) => spokenOf(line, story).map((spoken) => ({ ...spoken, line: line.line })))
    .filter(({ text }) => /[\p{L}\d]/u.test(text))
    .sort((a, b) => a.line - b.line);

/** What a list of voices calls it. */
export const voiceKeyOf = ({ speaker, text }: SpokenLine): string => (speaker ? `${speaker}: ${text}` : text);
