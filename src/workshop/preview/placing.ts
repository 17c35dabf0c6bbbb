import type { Inspection } from '../../authoring/inspect.js';
import { writeName } from '../../guion/write.js';
import { clamp, fromStage, SIDES, toStage } from '../../model/geometry.js';
import { nameKey } from '../../model/names.js';
import type { Point } from '../../model/state.js';
import type { Space, Story } from '../../model/story.js';
import { indentOf, type Edit } from '../story/edits.js';
import type { Moment } from './moment.js';

/** The author's coordinates for a point, kept on the stage whatever the rounding. */
export function toAuthor(space: Space, point: Point): Point {
  const { x, y } = fromStage(space, point);
  const inside = (value: number, size: number): number =>
    (space.centred ? clamp(value, -(size >> 1), size >> 1) : clamp(value, 0, size)) + 0;
  return { x: inside(x, space.width), y: inside(y, space.height) };
}

const NUMBER = String.raw`([-+–−]? *\d+)`;
/** The point may be half typed, or not yet at all. */
const POINT = String.raw`\s*,?\s*${NUMBER}?\s*,?\s*${NUMBER}?\s*`;
/** A side of the stage gives way to a point. */
const SIDE = String.raw`(?:\s*,[\p{L} ]*(?:${SIDES.join('|')}))?`;
const ACTION = new RegExp(
  String.raw`^(\s*\(((?:\\.|[^,\\])+),\s*([\p{L}\p{M}_]+))${SIDE}${POINT}(\).*)?$`,
  'iu',
);
const HERE = new RegExp(
  String.raw`^(\s*@aqu[ií]\s+(?:\\.|[^,\\])*[^,\s])(?=\s*(?:,|$))${POINT}( #.*)?$`,
  'iu',
);
const EXIT = new RegExp(
  String.raw`^(\s*@salida\s[^,[#]*[^,[#\s])(?=\s*(?:[,[#]|$))(?:\s*,\s*${NUMBER})?(?:\s*,\s*${NUMBER})?(?:\s*,(?=\s*$))?(.*)$`,
  'iu',
);
const PORTAL = new RegExp(String.raw`^(\s*@portal)${POINT}(=.*)?$`, 'iu');

/** A line that takes a point. */
export interface Slot {
  /** The key of the actor that it moves. */
  actor?: string;
  /** On the stage, if it is written. */
  point?: Point;
  /** The line with another point. */
  withPoint(point: Point): string;
}

export function slotIn(raw = '', { actions, space }: Story): Slot | undefined {
  const slot = (start: string, x: string | undefined, y: string | undefined, end = ''): Slot => {
    const number = (text: string): number => +text.replace(/[–−]/, '-').replaceAll(' ', '');
    return {
      point: x && y ? toStage(space, number(x), number(y)) : undefined,
      withPoint(point) {
        const { x, y } = toAuthor(space, point);
        return `${start}${x}, ${y}${end}`;
      },
    };
  };
  // Those patterns are slow on a long run of spaces, which no real line has.
  if (/\S\s{20}/.test(raw)) return;
  const [, start, actor, action, x, y, end = ')'] = ACTION.exec(raw) ?? [];
  if (start && actions.get(nameKey(action!))?.parameters.join() === 'x,y') {
    return { ...slot(`${start}, `, x, y, end), actor: nameKey(actor!.replaceAll('\\', '')) };
  }
  const here = HERE.exec(raw) ?? EXIT.exec(raw);
  if (here) return slot(`${here[1]}, `, here[2], here[3], here[4]);
  const portal = PORTAL.exec(raw);
  return portal ? slot(`${portal[1]} `, portal[2], portal[3], portal[4] ?? '=') : undefined;
}

function placement(
  inspection: Inspection,
  cursor: number,
  point: Point,
  moment?: Moment,
  actor?: string,
): Edit | undefined {
  const { story, rawLines } = inspection;
  const own = slotIn(rawLines[cursor - 1], story);
  if (own && (!actor || own.actor === actor)) return { line: cursor, text: own.withPoint(point) };
  if (!actor || !moment) return;

  const line = moment.movedAt.get(actor) ?? 0;
  const earlier = slotIn(rawLines[line - 1], story);
  if (earlier && (earlier.actor ?? actor) === actor) return { line, text: earlier.withPoint(point) };

  // A spoken line must find its speaker in place; any other may itself be what moves the actor.
  const { x, y } = toAuthor(story.space, point);
  const name = writeName(story.actors.get(actor)?.name ?? actor);
  const text = `${indentOf(rawLines[moment.line - 1])}(${name}, posicionar, ${x}, ${y})`;
  return { line: moment.line + +moment.isAction, text, isNew: true, takesCursor: moment.isAction };
}

/** The edits that put an actor at a point of the stage. With no actor, the point goes in the cursor's line. */
export function editsToPlace(
  inspection: Inspection,
  cursor: number,
  point: Point,
  moment?: Moment,
  actor?: string,
): Edit[] {
  const edit = placement(inspection, cursor, point, moment, actor);
  if (!edit) return [];
  // An origin that was only guessed could flip with the new numbers, and move everyone.
  const { width, height } = inspection.story.space;
  const isGuessed = inspection.problems.some(({ reason }) => reason === 'centred-origin');
  return isGuessed ? [{ line: 1, text: `@escenario ${width}x${height} centro`, isNew: true }, edit] : [edit];
}
