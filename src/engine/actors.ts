import { faceNearest, placeNewcomer } from '../actions/placement.js';
import { isNarrator, nameKey } from '../model/names.js';
import type { Flow, PlainRun } from '../model/run.js';
import type { ActorState } from '../model/state.js';
import type { ActionStep, Step } from '../model/step.js';
import type { Argument } from '../model/story.js';
import type { Wording } from '../model/words.js';

export function showActor(name: string, run: PlainRun): ActorState {
  const key = nameKey(name);
  const { actors } = run.state;
  let actor = actors.find((other) => other.key === key);
  if (!actor) actors.push((actor = placeNewcomer(key, run)));
  // The narrator may play a sound, but has no body.
  actor.visible = !isNarrator(key);
  return actor;
}

/** The fields that name an actor in a step. */
function naming(name: string, run: PlainRun): Pick<ActionStep, 'actor' | 'label'> {
  const actor = run.story.actors.get(nameKey(name))?.name ?? name;
  const label = run.text(actor);
  return label === actor ? { actor } : { actor, label };
}

export function* say(name: string, original: string, run: PlainRun, wording: Wording): Flow<void> {
  const actor = showActor(name, run);
  const { actors, language = 'es' } = run.story;
  // A picture that only labels its lines, such as a sign, must not be mirrored.
  if (actors.get(actor.key)?.acts) faceNearest(actor, run);
  let text = run.text(original);
  if (actor.infinitive && /^es\b/.test(language) && !wording.pairs?.has(original)) {
    if (!wording.verbs) yield { type: 'need-verbs' };
    const verbs = wording.verbs?.(text).join(' ') ?? text;
    text = verbs ? verbs[0]!.toUpperCase() + verbs.slice(1) : '…';
  }
  yield { type: 'say', ...naming(name, run), text } satisfies Step;
}

export function* act(name: string, key: string, written: Argument[], run: PlainRun): Flow<void> {
  const action = run.story.actions.get(key)!;
  const args = written.map((arg, index) => (action.parameters[index] === 'text' ? run.text(`${arg}`) : arg));
  const actor = showActor(name, run);
  const from = { x: actor.x, y: actor.y, scale: actor.scale };
  action.effect?.(actor, args, run);
  const step: ActionStep = { type: 'action', ...naming(name, run), name: action.name, args, from };
  if (action.showsText) step.text = `${args[0]}`;
  yield step;
}
