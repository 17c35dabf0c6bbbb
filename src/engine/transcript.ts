import type { Step } from '../model/step.js';
import type { PlainReading } from './plain-reading.js';
import { isAt, replay, surviving, type Listener } from './replay.js';

export interface TranscriptEntry {
  step: Step;
  /** The option taken or the text typed, as the reader saw it. */
  answer?: string;
}

/** Plays all that has been read again, in silence. `atGap` hears where a very long reading forgot scenes. */
export function replayAll(
  { story, checkpoints, wording, reached, firstTries }: PlainReading,
  listen: Listener,
  atGap?: () => void,
): void {
  for (const checkpoint of surviving(story, checkpoints)) {
    const arrived = checkpoint === checkpoints.at(-1) ? isAt(reached) : () => false;
    replay(story, [checkpoint], { wording, firstTries }, arrived, listen);
    if (checkpoint.gap) atGap?.();
  }
}

/**
 * Every step so far, by replaying them: nothing extra is stored, and it is in today's language.
 * A step of type `gap` stands for the scenes that a very long reading has forgotten.
 */
export function transcriptOf(reading: PlainReading): TranscriptEntry[] {
  const entries: TranscriptEntry[] = [];
  const note: Listener = (step, _, reply) => {
    const offered = [...(step.options ?? []), ...(step.asides ?? [])];
    // After a move the same question still waits.
    if (entries.at(-1)?.step === step) entries.pop();
    entries.push({ step, answer: typeof reply === 'number' ? offered[reply] : reply });
  };
  replayAll(reading, note, () => entries.push({ step: { type: 'gap' } }));
  return entries;
}
