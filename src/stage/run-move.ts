import { render } from 'lit';
import { STAGE_WIDTH } from '../model/geometry.js';
import { isNarrator, nameKey } from '../model/names.js';
import type { ActorState, Point, State } from '../model/state.js';
import { isStep, type ActionStep, type Step } from '../model/step.js';
import { traitsOf } from './action-traits.js';
import { openingAnimator, type Animator } from './animator.js';
import { create, type Figure } from './figure.js';
import { nod } from './moves/gestures.js';
import { MOVES } from './moves/index.js';
import type { Cue, EffectName, Move, Offset } from './moves/move.js';
import { runPageMove } from './page-move.js';
import type { Venue } from './venue.js';

/** With no motion to watch, an action stays only as long as its caption takes to read. */
const CALM_SECONDS = 2;
/** An actor that walks in or out leans, so it needs this much room to be out of sight. */
const WINGS = 30;

/** From where a figure stands to where it would at this point. One beyond either side is just out of sight. */
function offsetTo(figure: Figure, point: Point, scale = 1): Offset & { scale: number } {
  const { box } = figure;
  const there = figure.boxAt(point, box.height * scale);
  if (point.x < 0) there.x = -there.width - WINGS;
  if (point.x > STAGE_WIDTH) there.x = STAGE_WIDTH + WINGS;
  return {
    x: there.x - box.x + (there.width - box.width) / 2,
    y: there.y - box.y + (there.height - box.height) / 2,
    scale: there.height / box.height,
  };
}

function showEffect(name: EffectName, step: Step, { element, box }: Figure, venue: Venue): void {
  const effect = element.appendChild(create('div', `effect ${name}`));
  // It goes beside the face if there is no room over the head, or if the next line's bubble may be there.
  if (name !== 'puff' && (box.y < 80 || traitsOf(step).instant)) {
    effect.style.left = box.x < STAGE_WIDTH / 2 ? '100%' : '-11cqw';
    effect.style.top = '0';
  }
  venue.tempo.signal.addEventListener('abort', () => effect.remove());
  import('./effects.js').then((drawings) => {
    venue.addStyles(drawings.styles);
    render(drawings[name], effect);
  }, console.error);
}

function cueFor(step: Step, actor: ActorState, figure: Figure, venue: Venue, animatorFor: Animator): Cue {
  const { from = actor, to = actor, args = [] } = step as Partial<ActionStep>;
  return {
    figure: figure.element,
    body: figure.body,
    args,
    from: offsetTo(figure, from, from.scale / actor.scale),
    to: offsetTo(figure, to),
    facing: figure.facesLeft ? -1 : 1,
    hasFace: figure.hasMoods,
    calm: venue.calm,
    signal: venue.tempo.signal,
    animate: animatorFor(venue),
    effect: (name) => showEffect(name, step, figure, venue),
  };
}

/** Draws the state that a line or an action left, and starts its move. The narrator has none. */
export function runMove(
  step: Step,
  state: State,
  venue: Venue,
  animator = openingAnimator,
): ReturnType<Move> {
  const { stage, story, tempo, calm } = venue;
  const name = isStep(step, 'action') ? step.name : undefined;
  const pageMove = name && (story.actions.get(nameKey(name)) as { animate?: Move }).animate;
  const move = pageMove || (name ? MOVES.get(name) : nod);
  if (!move) return;

  const key = nameKey(step.actor!);
  const actor = state.actors.find((other) => other.key === key);
  if (actor && !actor.visible && !isNarrator(key)) stage.keepUntil(key, tempo.signal);
  stage.draw(state, step);
  const figure = stage.figures.get(key);
  if (!actor || !figure) return;

  const cue = cueFor(step, actor, figure, venue, animator);
  if (pageMove) return runPageMove(pageMove, cue, tempo);
  return Math.min(calm ? CALM_SECONDS : Infinity, Number(move(cue)) || 0);
}
