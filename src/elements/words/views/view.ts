import type { GameWord } from '../locales/index.js';
import type { WordsState, WordsStore } from '../store.js';

/** What a view may ask for, besides what the store does. */
export interface WordsRequests {
  /** Starts a game between those who sat down. */
  begin(): void;
  /** Games by code. */
  showForm(): void;
  create(): void;
  join(): void;
  leave(): void;
  retry(): void;
  forgetWord(word: string): void;
}

export interface View {
  word: GameWord;
  state: Readonly<WordsState>;
  store: WordsStore;
  requests: WordsRequests;
  hasServer: boolean;
}
