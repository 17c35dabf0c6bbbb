import type { Action, Staging } from '../model/action.js';
import type { Argument } from '../model/argument.js';
import { STAGE_WIDTH } from '../model/geometry.js';
import type { Mood } from '../model/mood.js';
import { nameKey } from '../model/names.js';
import type { ActorState } from '../model/state.js';
import { goTo } from './actions.js';
import { faceToward } from './facing.js';

/** Just off stage: on the side named, or else on the nearer one. */
const wingOf = ({ x }: ActorState, side: unknown): number =>
  side === 'izquierda' || (side !== 'derecha' && x <= STAGE_WIDTH / 2) ? -1 : STAGE_WIDTH + 1;

/** One who has never been on stage is looked for towards the middle. */
function faceTarget(actor: ActorState, target: Argument, { state }: Staging): void {
  const other = state.actors.find(({ key }) => key === nameKey(`${target}`));
  const isEdge = target === 'izquierda' || target === 'derecha';
  faceToward(actor, isEdge ? wingOf(actor, target) : (other?.x ?? STAGE_WIDTH / 2));
}

/** Actions that load only for a guion that may use them. Each of them `givesWay`. */
export const EVERYDAY_ACTIONS: Action[] = [
  {
    name: 'entrar',
    parameters: ['x', 'y'],
    optional: true,
    effect(actor, args, run, route) {
      if (args.length) goTo(actor, args, run, route);
      route.from = { x: wingOf(actor, args[0]), y: actor.y, scale: actor.scale };
      actor.facesLeft = route.from.x > 0;
    },
  },
  {
    name: 'salir',
    parameters: ['side'],
    optional: true,
    effect(actor, [side], _, route) {
      route.to = { x: wingOf(actor, side), y: actor.y };
      faceToward(actor, route.to.x);
      delete actor.visible;
    },
  },
  {
    name: 'sentir',
    parameters: ['mood'],
    effect: (actor, [mood]) => (mood === 'normal' ? delete actor.mood : (actor.mood = mood as Mood)),
  },
  {
    name: 'mirar',
    parameters: ['target'],
    effect(actor, [target], run) {
      faceTarget(actor, target!, run);
      actor.keepsFacing = true;
    },
  },
  {
    name: 'sostener',
    parameters: ['image'],
    tellsPicture: true,
    effect: (actor, [thing]) => (actor.holding = `${thing}`),
  },
  // `(Ana, soltar, cesta)` and `(Ana, saludar, Lobo)` are what authors write, too.
  { name: 'soltar', parameters: ['image'], optional: true, effect: (actor) => delete actor.holding },
  { name: 'temblar', parameters: [] },
  {
    name: 'saludar',
    parameters: ['target'],
    optional: true,
    effect: (actor, args, run) => args.length && faceTarget(actor, args[0]!, run),
  },
];
