import type { Step } from '../../../model/step.js';
import { pitchOf } from '../../../stage/audio-output.js';
import type { Phrase } from '../../../stage/read-aloud.js';
import type { Player } from '../player.js';

/** What a voice says of a step. A question is phrase 0, and its options follow. */
export function phrasesOf(step: Step, { store }: Player): Phrase[] {
  const { text, question, options = [], actor } = step;
  // A place's offers of what is carried are asides with buttons of their own.
  const { offers } = step as { offers?: { replaces?: string }[] };
  const asides = offers?.some(({ replaces }) => !replaces) ? step.asides! : [];
  const texts = question === undefined ? (text ? [text] : []) : [question, ...options, ...asides];
  return texts.map((each) => ({
    text: each,
    language: store.session!.languageOf(each, step),
    pitch: actor ? pitchOf(actor) : 1,
  }));
}

/** No voice speaks to a reader who is not there, or over another player. */
export const mustKeepQuiet = ({ host, store }: Player): boolean =>
  ['paused', 'unseen', 'sheet'].some((name) => store.isHeld(name)) || (host.hub.sounding ?? host) !== host;
