import { spell } from '../rules/model.js';
import { hasWord, unpackGraph, type WordGraph } from './graph.js';

/** Two graphs as `packGraph` writes them. */
export interface PackedWords {
  all: string;
  common: string;
}

export interface WordLists {
  add?: Iterable<string>;
  ban?: Iterable<string>;
}

/** Its methods take a word in any case, with or without accents. */
export interface Dictionary {
  /** Whether a person may play it. */
  has(word: string): boolean;
  /** Not even the expert may accept it. */
  isBanned(word: string): boolean;
  add(word: string): void;
  /** The graphs know nothing of added and banned words. */
  all: WordGraph;
  /** All that the computer and the hints may use. */
  common: WordGraph;
}

const unpacked = new WeakMap<PackedWords, Pick<Dictionary, 'all' | 'common'>>();

/** Dictionaries of the same words share their graphs, so one for each game costs only its lists. */
export function openDictionary(packed: PackedWords, { add = [], ban = [] }: WordLists = {}): Dictionary {
  const graphs = unpacked.get(packed) ?? { all: unpackGraph(packed.all), common: unpackGraph(packed.common) };
  unpacked.set(packed, graphs);
  const added = new Set([...add].map(spell));
  const banned = new Set([...ban].map(spell));
  return {
    ...graphs,
    has(written) {
      const word = spell(written);
      return !banned.has(word) && (added.has(word) || hasWord(graphs.all, word));
    },
    isBanned: (word) => banned.has(spell(word)),
    add: (word) => void added.add(spell(word)),
  };
}
