import type { Art } from '../../art/art.js';
import type { Character } from '../../art/catalogue/characters.js';
import { writeAction, writeDirective } from '../../guion/write.js';
import { STAGE_WIDTH } from '../../model/geometry.js';
import type { Mood } from '../../model/mood.js';
import { nameKey } from '../../model/names.js';
import type { Point } from '../../model/state.js';
import { backgroundEdits } from '../files/background-edits.js';
import { clearestSpot, declaration, lineDeclaring, sceneLine } from '../files/edits-to-use.js';
import { toAuthor } from '../preview/placing.js';
import type { Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';
import { actorAt } from '../story/insertion.js';
import { words } from '../words/say.js';

export interface Casting {
  character: Character;
  name: string;
  /** As `@aspecto` takes them. */
  options: string[];
  mood: Mood;
}

/** Says which drawing an actor has. A name that is the drawing's own needs no line. */
export function lookEdits(analysis: Analysis, { character, name, options }: Casting): Edit[] {
  const line = lineDeclaring(analysis, 'aspecto', name);
  if (!line && !options.length && nameKey(name) === nameKey(character.id)) return [];
  return [declaration(analysis, writeDirective('aspecto', name, character.id, ...options), line)];
}

/** Brings a built-in character into the cursor's scene, clear of the `others` who are there. */
export function castingEdits(analysis: Analysis, cursor: number, casting: Casting, others: Point[]): Edit[] {
  const { name, mood } = casting;
  const spot = clearestSpot(analysis, cursor, others);
  const place = placeNameAt(spot.x / STAGE_WIDTH);
  const { x, y } = toAuthor(analysis.story.space, spot);
  const lines = [
    writeAction(name, 'entrar', ...(place ? [place] : [x, y])),
    ...(mood === 'normal' ? [] : [writeAction(name, 'sentir', mood)]),
  ];
  return [...lookEdits(analysis, casting), sceneLine(analysis, cursor, lines.join('\n'))];
}

/** A background becomes the scene's, and a thing goes into the hand of the cursor's actor. */
export function sceneryEdits(analysis: Analysis, cursor: number, { path, drawing }: Art): Edit[] {
  const name = drawing.label.toLowerCase();
  if (path.startsWith('backgrounds/')) return backgroundEdits(analysis, cursor, name);
  const actor = actorAt(analysis, cursor);
  if (!actor) throw words.error('needsActor');
  return [sceneLine(analysis, cursor, writeAction(actor, 'sostener', name))];
}
