// `cuento-personalizado/words`: the word game, with no DOM.
export {
  openDictionary,
  type Dictionary,
  type PackedWords,
  type WordLists,
} from './dictionary/dictionary.js';
export type { WordGraph } from './dictionary/graph.js';
export { loadDictionary } from './dictionary/load.js';
export { packGraph } from './dictionary/pack-graph.js';
export { act, decide, endGame, newGame, type Outcome, type WordChecker } from './game/game.js';
export * from './game/model.js';
export { viewFor } from './game/seat-view.js';
export { isAction, isGame } from './game/validate.js';
export { judge, type PlayError, type Scored } from './rules/judge.js';
export {
  BLANK,
  spell,
  type Position,
  type Rules,
  type Square,
  type Tile,
  type TileKind,
} from './rules/model.js';
export { readRules, readWordList } from './sheets/read-rules.js';
export { SheetError } from './sheets/sheet-error.js';
export { computerAction, hint } from './solver/computer.js';
export { findPlays, type FoundPlay } from './solver/find-plays.js';
