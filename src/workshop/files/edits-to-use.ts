import type { Inspection } from '../../authoring/inspect.js';
import { writeAction, writeDirective, writeProseDirective } from '../../guion/write.js';
import { STAGE_HEIGHT, STAGE_WIDTH, toStage } from '../../model/geometry.js';
import { nameKey } from '../../model/names.js';
import type { Point } from '../../model/state.js';
import { toAuthor } from '../preview/placing.js';
import { sceneAt, type Analysis } from '../story/analysis.js';
import { directiveLines, indentOf, type Edit } from '../story/edits.js';
import { headingEnd, insertionLine, lastLineOf } from '../story/insertion.js';
import { backgroundEdits } from './background-edits.js';

export type Use =
  | { as: 'background' | 'cover' | 'music' | 'sound' }
  | { as: 'actor'; name: string; height?: number; others: Point[] };

/** As shares of the stage's width. Of two that are equally clear, the first wins. */
const SPOTS = [0.5, 0.3, 0.7, 0.12, 0.88, 0.4, 0.6, 0.21, 0.79];
/** In stage units. This far from everybody is far enough. */
const ROOM = 300;

/** How far a place across the stage is from those who are there, and from every point to which the scene sends someone. */
export function roomIn(inspection: Inspection, cursor: number, others: Point[]): (x: number) => number {
  const { story, points } = inspection;
  const scene = sceneAt(story, cursor);
  const last = scene ? lastLineOf(inspection, scene) : 0;
  const ahead = points
    .filter(({ line }) => line > cursor && line <= last)
    .map(({ x, y }) => toStage(story.space, x, y));
  return (x) => Math.min(ROOM, ...[...others, ...ahead].map((other) => Math.abs(other.x - x)));
}

export function clearestSpot(room: (x: number) => number): Point {
  const [x] = SPOTS.map((share) => share * STAGE_WIDTH).sort((a, b) => room(b) - room(a));
  return { x: x!, y: STAGE_HEIGHT * 0.7 };
}

/** A line of the guion's heading: a new one, or in the place of `line`. */
export const declaration = (inspection: Inspection, text: string, line?: number): Edit => ({
  line: line ?? headingEnd(inspection),
  text,
  isNew: !line,
});

/** The line of a directive whose first argument is this name. */
export const lineDeclaring = (
  { rawLines }: Inspection,
  directive: string,
  name: string,
): number | undefined =>
  directiveLines(rawLines, directive).find(({ rest }) => nameKey(rest.split(',')[0]!) === nameKey(name))
    ?.line;

/** A new line of the cursor's scene. */
export function sceneLine(inspection: Inspection, cursor: number, text: string): Edit {
  const line = insertionLine(inspection, cursor);
  const opening = inspection.story.scenes.size ? indentOf(inspection.rawLines[line - 2]) : '[inicio]\n';
  return { line, text: opening + text, isNew: true, takesCursor: true };
}

/** The edits that put a file to use at the cursor. */
export function editsToUse(
  inspection: Analysis,
  cursor: number,
  path: string,
  use: Use,
  description?: string,
): Edit[] {
  const { story, rawLines } = inspection;
  const isDescribed = !description || story.descriptions.has(nameKey(path));
  const described = isDescribed
    ? []
    : [declaration(inspection, writeProseDirective('describir', description, path))];
  switch (use.as) {
    case 'actor': {
      const known = story.actors.get(nameKey(use.name));
      const name = known?.name ?? use.name;
      const height = use.height ?? known?.height;
      const actor = writeDirective('actor', name, path, height ? `alto ${height}` : undefined);
      const { x, y } = toAuthor(story.space, clearestSpot(roomIn(inspection, cursor, use.others)));
      return [
        declaration(inspection, actor, lineDeclaring(inspection, 'actor', name)),
        ...described,
        sceneLine(inspection, cursor, writeAction(name, 'posicionar', x, y)),
      ];
    }
    case 'cover':
      return [
        ...described,
        declaration(
          inspection,
          writeDirective('portada', path),
          directiveLines(rawLines, 'portada')[0]?.line,
        ),
      ];
    case 'background':
      return [...described, ...backgroundEdits(inspection, cursor, path)];
    case 'music':
      return [...described, sceneLine(inspection, cursor, writeDirective('musica', path))];
    case 'sound':
      return [...described, sceneLine(inspection, cursor, writeAction('Narrador', 'sonar', path))];
  }
}
