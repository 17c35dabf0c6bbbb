import type { Flow, Run } from '../../../model/run.js';
import { COMMON } from '../../../words/dictionary/common.js';
import { openDictionary } from '../../../words/dictionary/dictionary.js';
import { loadSpanish } from '../../../words/dictionary/load-spanish.js';
import type { WordsLine } from '../model.js';
import { Challenge } from './challenge.js';

/** One try at a challenge. It gives whether the reader won. */
export type PlayChallenge = (line: WordsLine, run: Run) => Flow<boolean>;

/**
 * The rules need the whole dictionary only for a typed word, as in a terminal. A page has a table, which fetches
 * it when a challenge begins.
 */
export async function loadGame(): Promise<PlayChallenge> {
  const words = globalThis.document ? { all: COMMON, common: COMMON } : await loadSpanish();
  return (line, run) => new Challenge(line, run, openDictionary(words)).play();
}
