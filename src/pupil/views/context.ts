import type { PupilWord } from '../locales/index.js';
import type { PupilStore } from '../store.js';

/** What each of the page's views is given. */
export interface PupilContext {
  store: PupilStore;
  word: PupilWord;
  language: string;
  /** The question has just come, so a touch that was on its way must not answer it. */
  isGuarded: boolean;
}
