import { writeAction } from '../../guion/write.js';
import { everyLine } from '../../model/endings.js';
import type { Mood } from '../../model/mood.js';
import { sceneLine } from '../files/edits-to-use.js';
import { sceneAt, type Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';

/** A line of speech at the cursor is said in that mood. Anywhere else, the actor feels it from there on. */
export function moodEdit(analysis: Analysis, cursor: number, actor: string, mood: Mood): Edit {
  const raw = analysis.rawLines[cursor - 1] ?? '';
  const line = [...everyLine(sceneAt(analysis.story, cursor)?.lines ?? [])].find((it) => it.line === cursor);
  const direction = mood === 'normal' ? '' : ` (${mood})`;
  if (line?.kind === 'say' && raw.includes(':'))
    return { line: cursor, text: raw.replace(/ ?(\([^()]*\))? ?:/, `${direction}:`), takesCursor: true };
  const felt = /^(.*,\s*sentir\s*,)/i.exec(raw);
  if (line?.kind === 'action' && felt)
    return { line: cursor, text: `${felt[1]} ${mood})`, takesCursor: true };
  return sceneLine(analysis, cursor, writeAction(actor, 'sentir', mood));
}
