// What the checker and the features share to warn of a line that plays, but hardly as meant.
import type { Fix, Problem } from '../model/diagnostic.js';
import { linesOf } from '../model/endings.js';
import type { Inspection } from '../model/inspection.js';
import { nameKey } from '../model/names.js';
import type { Source } from '../model/parser.js';
import type { Line, Story } from '../model/story.js';
import { problemAt } from './problem-at.js';

/** The cause and the words to point at, and perhaps a fix. */
export type Doubt =
  [cause: string, ...values: string[]] | { cause: string; values: string[]; fix: Fix } | false | undefined;

/** A number after `=` is more likely a sum's result than a scene. */
export const namesScene = (name: string, { scenes }: Story): boolean =>
  /\p{L}/u.test(name) && scenes.has(nameKey(name));

/** Asks about each of the story's lines, and about each line of the guion as written. */
export function doubtsIn(
  inspection: Inspection,
  aboutLine: (line: Line, source: Source, inspection: Inspection) => Doubt,
  aboutSource?: (source: Source, inspection: Inspection) => Doubt,
): Problem[] {
  const { story, sources } = inspection;
  const found: Problem[] = [];
  const note = (line: number, doubt: Doubt): void => {
    if (!doubt) return;
    const { cause, values, ...more } = 'cause' in doubt ? doubt : { cause: doubt[0], values: doubt.slice(1) };
    found.push({ ...problemAt(inspection, `doubtful-line.${cause}`, line, ...values), ...more });
  };

  for (const source of sources) note(source.line, aboutSource?.(source, inspection));
  const byLine = new Map(sources.map((source) => [source.line, source]));
  for (const line of linesOf(story)) {
    const source = byLine.get(line.line);
    if (source) note(line.line, aboutLine(line, source, inspection));
  }
  return found;
}
