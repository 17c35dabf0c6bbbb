import { faceListener } from '../actions/facing.js';
import { keepOnGround, placeNewcomer } from '../actions/placement.js';
import type { Route } from '../model/action.js';
import type { Mood } from '../model/mood.js';
import { isNarrator, nameKey } from '../model/names.js';
import type { Flow, PlainRun } from '../model/run.js';
import type { ActorState } from '../model/state.js';
import type { ActionStep, SayStep } from '../model/step.js';
import type { Argument } from '../model/story.js';
import { translationOf, type Wording } from '../model/words.js';

export function showActor(name: string, run: PlainRun, isPutElsewhere = false): ActorState {
  const key = nameKey(name);
  const { actors } = run.state;
  let actor = actors.find((other) => other.key === key);
  if (!actor) {
    actors.push((actor = placeNewcomer(key, run)));
    // Then its first spot never shows, and stays the `from` that a seed has always given.
    if (!isPutElsewhere) keepOnGround(actor, run);
  }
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

export function* say(
  name: string,
  original: string,
  run: PlainRun,
  wording: Wording,
  own?: Mood,
): Flow<void> {
  const actor = showActor(name, run);
  faceListener(actor, run);
  const mood = own ?? actor.mood;
  let shown = run.shown(original);
  if (
    actor.infinitive &&
    /^es\b/.test(run.story.language ?? 'es') &&
    !translationOf(original, wording, run.story)
  ) {
    if (!wording.verbs) yield { type: 'need-verbs' };
    const verbs = wording.verbs?.(shown.text).join(' ') ?? shown.text;
    shown = { text: verbs ? verbs[0]!.toUpperCase() + verbs.slice(1) : '…' };
  }
  const step: SayStep = { type: 'say', ...naming(name, run), ...shown, ...(mood && { mood }) };
  yield step;
}

export function* act(name: string, key: string, written: Argument[], run: PlainRun): Flow<void> {
  const action = run.story.actions.get(key)!;
  const args = written.map((arg, index) => (action.parameters[index] === 'text' ? run.text(`${arg}`) : arg));
  const actor = showActor(name, run, action.placesAtOnce);
  const route: Route = { from: { x: actor.x, y: actor.y, scale: actor.scale } };
  action.effect?.(actor, args, run, route);
  // A side stood for both coordinates, and is told once.
  if (action.parameters[0] === 'x' && typeof args[0] === 'string') args.shift();
  const step: ActionStep = { type: 'action', ...naming(name, run), name: action.name, args, ...route };
  yield action.showsText ? { ...step, ...run.shown(`${written[0]}`) } : step;
}
