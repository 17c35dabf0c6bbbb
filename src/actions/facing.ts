import type { Staging } from '../model/action.js';
import { distance } from '../model/geometry.js';
import type { ActorState } from '../model/state.js';

export const othersOnStage = (actor: ActorState, { state }: Staging): ActorState[] =>
  state.actors.filter((other) => other.visible && other !== actor);

export function faceToward(actor: ActorState, x: number): void {
  if (x !== actor.x) actor.facesLeft = x < actor.x;
}

/** A speaker and its listener turn to each other: the one who spoke before, or else the nearest. */
export function faceListener(speaker: ActorState, run: Staging): void {
  const { state, story } = run;
  const others = othersOnStage(speaker, run).sort((a, b) => distance(a, speaker) - distance(b, speaker));
  const before = state.speakers?.find((key) => key !== speaker.key);
  const listener = others.find(({ key }) => key === before) ?? others[0];
  state.speakers = before ? [speaker.key, before] : [speaker.key];
  const turn = (actor: ActorState, other: ActorState): void => {
    // A picture that only labels its lines, such as a sign, must not be mirrored.
    if (story.actors.get(actor.key)?.acts && !actor.keepsFacing) faceToward(actor, other.x);
  };
  if (!listener) return;
  turn(speaker, listener);
  turn(listener, speaker);
}
