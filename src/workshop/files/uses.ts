import type { Inspection } from '../../authoring/inspect.js';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../../model/geometry.js';
import { nameKey } from '../../model/names.js';
import type { Point } from '../../model/state.js';
import { sceneAt } from '../story/analysis.js';
import { directiveLines, escaped, indentOf, type Edit } from '../story/edits.js';
import { toAuthor } from '../preview/placing.js';

export type Use =
  | { as: 'background' | 'cover' | 'music' | 'sound' }
  | { as: 'actor'; name: string; height?: number; others: Point[] };

/** Above the first scene, and above the notes that introduce it. */
function headingEnd({ story, rawLines }: Inspection): number {
  let line = sceneAt(story, 1)?.line ?? rawLines.length + 1;
  while (line > 1 && /^\s*(#|$)/.test(rawLines[line - 2]!)) line--;
  return line;
}

/** The line before which something new would be seen: after the cursor, but before the scene is left. */
export function insertionLine({ story, rawLines }: Inspection, cursor: number): number {
  const scene = sceneAt(story, cursor);
  if (!scene) return rawLines.length + 1;
  const last = scene.lines.find(({ stops, ends, kind }) => stops || ends || kind === 'decision');
  let line = Math.min(Math.max(cursor, scene.line) + 1, last?.line ?? Infinity);
  while (line > scene.line + 1 && !rawLines[line - 2]?.trim()) line--;
  return line;
}

function clearestSpot(others: Point[]): Point {
  const room = (x: number): number => Math.min(STAGE_WIDTH, ...others.map((other) => Math.abs(other.x - x)));
  const [x] = [0.5, 0.3, 0.7, 0.13, 0.87].map((part) => part * STAGE_WIDTH).sort((a, b) => room(b) - room(a));
  return { x: x!, y: STAGE_HEIGHT * 0.7 };
}

/** The edits that put a file to use at the cursor. */
export function editsToUse(
  inspection: Inspection,
  cursor: number,
  path: string,
  use: Use,
  description?: string,
): Edit[] {
  const { story, rawLines } = inspection;
  const file = escaped(path);
  const scene = sceneAt(story, cursor);
  const declare = (text: string, line?: number): Edit => ({
    line: line ?? headingEnd(inspection),
    text,
    isNew: !line,
  });
  const inScene = (text: string): Edit => {
    const line = insertionLine(inspection, cursor);
    const opening = scene ? indentOf(rawLines[line - 2]) : '[inicio]\n';
    return { line, text: opening + text, isNew: true, takesCursor: true };
  };
  const edits: Edit[] = [];
  if (description && !story.descriptions.has(nameKey(path)))
    edits.push(declare(`@describir ${file}, ${description}`));

  if (use.as === 'actor') {
    const known = story.actors.get(nameKey(use.name));
    const name = escaped(known?.name ?? use.name);
    const height = use.height ?? known?.height;
    const declared = directiveLines(rawLines, 'actor').find(
      ({ rest }) => nameKey(rest.split(',')[0]!) === nameKey(name),
    );
    const { x, y } = toAuthor(story.space, clearestSpot(use.others));
    edits.unshift(declare(`@actor ${name}, ${file}${height ? `, alto ${height}` : ''}`, declared?.line));
    return [...edits, inScene(`(${name}, posicionar, ${x}, ${y})`)];
  }
  if (use.as === 'cover')
    return [...edits, declare(`@portada ${file}`, directiveLines(rawLines, 'portada')[0]?.line)];
  if (use.as !== 'background')
    return [...edits, inScene(use.as === 'music' ? `@musica ${file}` : `(Narrador, sonar, ${file})`)];
  if (!scene) return [...edits, { line: rawLines.length + 1, text: `[inicio, ${file}]`, isNew: true }];
  const text = rawLines[scene.line - 1]!.replace(
    /((?:\\.|[^,\]])*)(?:\\.|[^\]])*\]?/,
    (_, start) => `${start}, ${file}]`,
  );
  return [...edits, { line: scene.line, text }];
}
