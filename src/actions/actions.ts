import type { Action } from '../model/action.js';
import { STAGE_WIDTH, toStage } from '../model/geometry.js';
import { nameKey } from '../model/names.js';
import { faceToward, moveBeside, moveTo } from './placement.js';

export const goTo: NonNullable<Action['effect']> = (actor, [x, y], run) =>
  moveTo(actor, toStage(run.story.space, x as number, y as number));

const journey = (name: string): Action => ({ name, parameters: ['x', 'y'], effect: goTo });

const gesture = (name: string, effect?: Action['effect']): Action => ({ name, parameters: [], effect });

const BUILT_IN: Action[] = [
  {
    ...journey('posicionar'),
    effect(actor, args, run) {
      goTo(actor, args, run);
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

/** The language's own actions and any others, by key. */
export function actionTable(others: Iterable<Action> = []): Map<string, Action> {
  const table = new Map([...BUILT_IN, ...others].map((action) => [nameKey(action.name), action]));
  return table.set('salto', table.get('saltar')!);
}
