import type { Action } from '../model/action.js';
import { fromStage, STAGE_WIDTH, toStage, type Side } from '../model/geometry.js';
import { nameKey } from '../model/names.js';
import { faceToward } from './facing.js';
import { moveBeside, moveTo, pointAt } from './placement.js';

type Effect = NonNullable<Action['effect']>;

export const goTo: Effect = (actor, [x, y], run) =>
  moveTo(
    actor,
    typeof x === 'string' ? pointAt(x as Side, actor, run) : toStage(run.story.space, x!, y as number),
  );

/** For a page's own action, whose code expects numbers also where the author wrote a side. */
export const goToInNumbers: Effect = (actor, args, run, route) => {
  goTo(actor, args, run, route);
  if (typeof args[0] === 'string') ({ x: args[0], y: args[1] } = fromStage(run.story.space, actor));
};

const journey = (name: string): Action => ({ name, parameters: ['x', 'y'], effect: goTo });

const gesture = (name: string, effect?: Action['effect']): Action => ({ name, parameters: [], effect });

const BUILT_IN: Action[] = [
  {
    ...journey('posicionar'),
    placesAtOnce: true,
    effect(actor, args, run, route) {
      goTo(actor, args, run, route);
      actor.facesLeft = false;
      faceToward(actor, STAGE_WIDTH / 2);
    },
  },
  journey('caminar'),
  journey('correr'),
  journey('saltar'),
  gesture('volverse_loco'),
  gesture('reir'),
  gesture('llorar'),
  {
    name: 'seguir_a',
    parameters: ['actor'],
    effect: (actor, [leader], run) => moveBeside(actor, run.show(leader as string), run),
  },
  { ...gesture('hablar_infinitivo', (actor) => (actor.infinitive = true)), needsVerbs: true },
  gesture('hablar_normal', (actor) => delete actor.infinitive),
  { name: 'sonar', parameters: ['sound'] },
  gesture('bailar'),
  { name: 'pensar', parameters: ['text'], showsText: true },
  gesture('desaparecer', (actor) => delete actor.visible),
  {
    name: 'tamaño',
    parameters: ['percent'],
    effect: (actor, [percent]) => (actor.scale = (percent as number) / 100),
  },
  {
    name: 'disfraz',
    parameters: ['image'],
    optional: true,
    effect(actor, [file]) {
      if (file) actor.costume = file as string;
      else delete actor.costume;
    },
  },
];

/** The actions that every story has, and a page's own, by key. See also `EVERYDAY_ACTIONS`. */
export function actionTable(others: Iterable<Action> = []): Map<string, Action> {
  const table = new Map([...BUILT_IN, ...others].map((action) => [nameKey(action.name), action]));
  return table.set('salto', table.get('saltar')!);
}
