import { nameKey } from '../model/names.js';
import type { LineParser } from './line-parser.js';

/** A guion with negative coordinates that all fit around the stage's centre counts from there, unless it says otherwise. */
export function inferOrigin(parser: LineParser): void {
  const { negativeAt, reach, story, sources } = parser;
  const { width, height } = story.space;
  const declared = sources.findLast(({ directive }) => directive === 'escenario');
  if (declared && /^[^#]*(centro|esquina)/.test(nameKey(declared.rest))) return;
  if (reach.x <= width / 2 && reach.y <= height / 2) {
    story.space.centred = true;
    parser.report('centred-origin', [`${width}x${height}`], undefined, negativeAt);
  }
}
