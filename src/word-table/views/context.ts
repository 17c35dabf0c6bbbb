import type { Connection } from '../connection.js';
import type { TableWord } from '../locales/index.js';
import type { TableState } from '../state.js';
import type { TableStore } from '../store.js';

/** What the table's owner adds to it. */
export interface TableParts {
  word: TableWord;
  portrait(seat: number): unknown;
  /** Beside the scores. */
  tools?: unknown;
  /** Under the scores, where there is room. */
  aside?: unknown;
  /** What to say when the table has nothing to say. */
  prompt?: string;
  /** In place of the buttons, once the game is over. */
  ending?: unknown;
  dialog?: TableDialog;
}

export interface TableDialog {
  title: string;
  body: unknown;
}

export interface TableContext extends TableParts {
  state: TableState;
  store: TableStore;
  connection: Connection;
}
