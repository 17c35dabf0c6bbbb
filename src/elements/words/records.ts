// What the game keeps in the browser. A game is stored as it is, so its own version is the record's.
import { writeRecord, readRecord } from '../../reader/records.js';
import type { Game } from '../../words/game/model.js';
import { isGame } from '../../words/game/validate.js';
import type { WordsHost } from './host.js';

/** Each reader has one game for each set of tiles and board. */
const gameKey = ({ storage, tiles, board }: WordsHost): string =>
  `words:${JSON.stringify([storage ?? '', tiles ?? '', board ?? ''])}`;

const ACCEPTED_KEY = 'words-accepted';

export function savedGame(host: WordsHost): Game | undefined {
  const record: unknown = readRecord(host.records, gameKey(host));
  return isGame(record) && record.players.some(({ level }) => !level) ? record : undefined;
}

/** The function goes on saving under this key, whatever becomes of the attributes. */
export function gameSaver(host: WordsHost): (game: Game) => void {
  const [{ records }, key] = [host, gameKey(host)];
  return (game) => writeRecord(records, key, game);
}

/** The words that experts accepted at this screen, in any game. */
export function acceptedWords(host: WordsHost): string[] {
  const words = readRecord(host.records, ACCEPTED_KEY)?.words;
  return Array.isArray(words) ? words.filter((word) => typeof word === 'string') : [];
}

export const keepAcceptedWords = (host: WordsHost, words: string[]): void =>
  writeRecord(host.records, ACCEPTED_KEY, { words: [...new Set(words)].sort() });
