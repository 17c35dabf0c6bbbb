import { readFileSync } from 'node:fs';
import { openDictionary } from '../../../src/words/dictionary/dictionary.js';
import { hasWord } from '../../../src/words/dictionary/graph.js';
import { SPANISH } from '../../../src/words/dictionary/spanish.js';
import type { WordChecker } from '../../../src/words/game/game.js';
import type { Rules } from '../../../src/words/rules/model.js';
import { readRules, readWordList } from '../../../src/words/sheets/read-rules.js';
import { SheetError } from '../../../src/words/sheets/sheet-error.js';
import { es } from '../../../src/elements/words/locales/es.js';
import { fillIn } from '../../../src/model/words.js';
import type { Settings } from '../settings/table.js';
import type { AcceptedWords } from '../storage/accepted-words.js';
import { printable, quote, StartupError } from '../terminal.js';

export interface Materials {
  rules: Rules;
  dictionary: WordChecker;
  /** The banned words that a hint could otherwise offer. */
  bannedHints: string[];
}

function readTeachersFile<Content>(
  settings: Settings,
  name: `words.${'tiles' | 'board' | 'add' | 'ban'}`,
  read: (bytes: Uint8Array) => Content,
): Content | undefined {
  const path = settings[name];
  try {
    return path === undefined ? undefined : read(readFileSync(path));
  } catch (error) {
    const { message } = error as Error;
    const inSpanish =
      error instanceof SheetError &&
      (error.row ? `fila ${error.row}: ` : '') +
        fillIn(es[`sheet-${error.problem}`], [error.value.slice(0, 40)]);
    const place = `${name} (${quote(path!)})`;
    throw new StartupError({
      es: `${place}: ${printable(inSpanish || message)}`,
      en: `${place}: ${printable(message)}`,
    });
  }
}

/** What every game on this server is played with. */
export function loadMaterials(settings: Settings, accepted: AcceptedWords): Materials {
  const classic = readRules();
  const tiles = readTeachersFile(settings, 'words.tiles', (tiles) => readRules({ tiles }).tiles);
  const board = readTeachersFile(settings, 'words.board', (board) => readRules({ board }).board);
  const add = readTeachersFile(settings, 'words.add', readWordList);
  const ban = readTeachersFile(settings, 'words.ban', readWordList) ?? [];
  const { has, isBanned, common } = openDictionary(SPANISH, { add, ban });
  return {
    rules: { ...classic, tiles: tiles ?? classic.tiles, board: board ?? classic.board },
    dictionary: { isBanned, has: (word) => has(word) || accepted.has(word) },
    bannedHints: ban.filter((word) => hasWord(common, word)),
  };
}
