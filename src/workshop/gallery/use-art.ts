import type { Art } from '../../art/art.js';
import type { Character } from '../../art/catalogue/characters.js';
import { writeAction, writeDirective } from '../../guion/write.js';
import type { Side } from '../../model/geometry.js';
import type { Mood } from '../../model/mood.js';
import type { Point } from '../../model/state.js';
import { backgroundEdits } from '../files/background-edits.js';
import { clearestSpot, declaration, lineDeclaring, roomIn, sceneLine } from '../files/edits-to-use.js';
import { toAuthor } from '../preview/placing.js';
import type { Analysis } from '../story/analysis.js';
import type { Edit } from '../story/edits.js';
import { actorAt } from '../story/insertion.js';
import { words } from '../words/say.js';

/** A word is easier to read than two numbers, so a newcomer takes a side while one is free. */
const SIDES_IN_TURN: [Side, x: number][] = [
  ['izquierda', 200],
  ['derecha', 800],
  ['centro', 500],
];
const ROOM_FOR_A_SIDE = 200;

export interface Casting {
  character: Character;
  name: string;
  /** As `@aspecto` takes them. */
  options: string[];
  mood: Mood;
}

/** Says which drawing an actor has. It also makes the name an actor's, without which `entrar` is narration. */
export function lookEdits(analysis: Analysis, { character, name, options }: Casting): Edit[] {
  const line = lineDeclaring(analysis, 'aspecto', name);
  return [declaration(analysis, writeDirective('aspecto', name, character.id, ...options), line)];
}

/** Brings a built-in character into the cursor's scene, clear of the `others` who are there. */
export function castingEdits(analysis: Analysis, cursor: number, casting: Casting, others: Point[]): Edit[] {
  const { name, mood } = casting;
  const room = roomIn(analysis, cursor, others);
  const place = SIDES_IN_TURN.find(([, x]) => room(x) >= ROOM_FOR_A_SIDE)?.[0];
  const { x, y } = toAuthor(analysis.story.space, clearestSpot(room));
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
