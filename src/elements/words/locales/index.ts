import { DownloadError } from '../../../files/download.js';
import { TABLE_TEXTS, wordsIn, type Word } from '../../../word-table/locales/index.js';
import type { Entrant } from '../../../words/game/model.js';
import { SheetError } from '../../../words/sheets/sheet-error.js';
import type { WordsHost } from '../host.js';
import type { Failure } from '../store.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

const TEXTS = {
  es: { ...TABLE_TEXTS.es, ...es },
  en: { ...TABLE_TEXTS.en, ...en },
  pt: { ...TABLE_TEXTS.pt, ...pt },
};

export type GameWord = Word<typeof TEXTS.es>;

export const wordsOf = ({ language }: WordsHost): GameWord => wordsIn(TEXTS, language);

/** A player with no name is called after their portrait. */
export function defaultName(word: GameWord, entrants: Entrant[], seat: number): string {
  const { level } = entrants[seat]!;
  if (!level) return word('peopleNames').split(',')[seat]!;
  const twins = entrants.slice(0, seat).filter((other) => other.level === level).length;
  return word(`${level}Name`) + (twins ? ` ${twins + 1}` : '');
}

export function failureText(word: GameWord, { error, file }: Failure): string {
  if (!file) return word('noDictionary');
  if (!(error instanceof SheetError))
    return word(error instanceof DownloadError && error.status === 404 ? 'missingFile' : 'noFile', file);
  const problem = word(`sheet-${error.problem}`, error.value.slice(0, 40));
  return `${error.row ? word('inRow', file, error.row) : file}: ${problem}`;
}
