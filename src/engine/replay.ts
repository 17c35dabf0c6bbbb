import { withoutStars } from '../model/stars.js';
import type { Checkpoint, Save } from '../model/state.js';
import type { Step } from '../model/step.js';
import type { Story } from '../model/story.js';
import type { Wording } from '../model/words.js';
import type { PlainReading } from './plain-reading.js';
import { canGoBack, hasDecision, Reading, type ReadingOptions } from './reading.js';
import { findAnswer, replyFor } from './saved-answers.js';

/** Hears each step of a silent replay, and the reply that it got. */
export type Listener = (step: Step, reading: Reading, reply?: number | string) => void;

/** What a reading keeps when it goes back or is resumed. */
type Kept = Pick<ReadingOptions, 'wording' | 'firstTries'>;

/**
 * Plays the last checkpoint's scene in silence, giving its answers again. It stops at a question that
 * they do not answer, at the end, on leaving the scene, or when `arrived` says so.
 */
export function replay(
  story: Story,
  checkpoints: Checkpoint[],
  kept: Kept,
  arrived: (reading: Reading, answersLeft: number) => boolean,
  listen?: Listener,
): { reading: Reading; outcome: 'arrived' | 'asked' | 'over'; answersLeft: number } {
  const reading = new Reading(story, { ...kept, checkpoints });
  const answers = [...checkpoints.at(-1)!.answers];
  let step = reading.next();
  const here = reading.checkpoints[checkpoints.length - 1] ?? reading.checkpoints.at(-1);
  const stop = (outcome: 'arrived' | 'asked' | 'over') => ({ reading, outcome, answersLeft: answers.length });

  while (reading.checkpoints.at(-1) === here) {
    if (step.type === 'need-verbs') {
      step = reading.next();
      continue;
    }
    const index = reading.asked ? findAnswer(reading, answers) : -1;
    const answer = answers[index];
    const reply = answer && replyFor(reading, answer);
    listen?.(step, reading, reply);
    if (arrived(reading, answers.length)) return stop('arrived');
    if (step.type === 'end' || step.type === 'fault' || step.awaitsRules) break;
    if (reading.asked && !answer) return stop('asked');
    if (answer) answers.splice(index, 1);
    step = reading.next(reply, answer?.data);
  }
  return stop('over');
}

/** The first release counted stars in a mark's length, so such a mark is only how today's begins. */
const isMark = (mark = '', saved = ''): boolean =>
  mark === saved || (saved.includes('*') && mark.startsWith(withoutStars(saved)));

export const isAt =
  (saved: Save['reached']) =>
  ({ reached }: Reading, answersLeft: number): boolean =>
    !answersLeft && isMark(reached?.[0], saved?.[0]) && reached?.[1] === saved?.[1];

/** The checkpoints whose scenes the story still has. */
export const surviving = (story: Story, checkpoints: Checkpoint[]): Checkpoint[] =>
  checkpoints.filter(({ state }) => story.scenes.has(state.scene));

/** At the question that the last answer answered, or at the scene's start if it has none. */
function beforeLastAnswer(story: Story, checkpoints: Checkpoint[], kept: Kept): Reading {
  const { state, answers } = checkpoints.at(-1)!;
  const ends = answers.flatMap(({ minor }, index) => (minor ? [] : index + 1));
  const earlier = [...checkpoints.slice(0, -1), { state, answers: answers.slice(0, ends.at(-2) ?? 0) }];
  const { reading, outcome } = replay(story, earlier, kept, () => !answers.length);
  return outcome === 'over' ? atSceneStart(story, checkpoints, kept) : reading;
}

const atSceneStart = (story: Story, checkpoints: Checkpoint[], kept: Kept): Reading =>
  replay(story, checkpoints, kept, () => true).reading;

export interface Resumed {
  /** Its `step` is the one to show. */
  reading: Reading;
  /** The saved scene is gone, so this is the last one that remains, or the start. */
  moved: boolean;
  /** A question changed too much for its saved answer, so it is asked again, and what followed it is undone. */
  asksAgain?: boolean;
}

/** Brings a checked save back to life, in a story that may have been edited since. */
export function resume(story: Story, save: Save, wording: Wording = {}): Resumed {
  const kept = { wording, firstTries: save.firstTries };
  const checkpoints = surviving(story, save.checkpoints).filter((checkpoint) => {
    // Only playing it shows that a checkpoint is damaged. Then it counts as a scene that is gone.
    try {
      return replay(story, [checkpoint], kept, () => false);
    } catch {
      return false;
    }
  });
  if (!checkpoints.length) {
    const reading = new Reading(story, { ...kept, seed: save.checkpoints[0]?.state.random.story });
    reading.next();
    return { reading, moved: true };
  }
  if (checkpoints.at(-1) !== save.checkpoints.at(-1)) {
    return { reading: beforeLastAnswer(story, checkpoints, kept), moved: true };
  }

  const exact = replay(story, checkpoints, kept, isAt(save.reached));
  if (exact.outcome === 'arrived' || (exact.outcome === 'asked' && exact.answersLeft)) {
    return { reading: exact.reading, moved: false, asksAgain: exact.outcome === 'asked' };
  }
  // The line is gone. Going on from the last answer repeats a little, and skips nothing.
  const near = replay(story, checkpoints, kept, (_, answersLeft) => answersLeft === exact.answersLeft);
  return {
    reading: near.outcome === 'over' ? atSceneStart(story, checkpoints, kept) : near.reading,
    moved: false,
  };
}

/** A new reading that waits at the decision before. Nothing if there is none. */
export function goBack(reading: PlainReading): Reading | undefined {
  const { story, checkpoints, wording, firstTries } = reading;
  const kept = { wording, firstTries };
  const alive = surviving(story, checkpoints);
  const last = alive.findLastIndex(hasDecision);
  return canGoBack(reading) && last >= 0
    ? beforeLastAnswer(story, alive.slice(0, last + 1), kept)
    : undefined;
}
