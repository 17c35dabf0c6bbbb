import { baseFormsOf, keyOf, otherGendersOf, type Word } from './words.js';

/** A noun found in a name. */
export interface Found<Entry> {
  /** The drawings that fit it. */
  entries: Entry[];
  /** Its first word. */
  word: Word;
  /** It is a phrase, or a word just as the tables have it. */
  isExact: boolean;
}

const LONGEST_PHRASE = 3;

/** Finds a catalogue's entries by their nouns, in any number and size. */
export class NounIndex<Entry extends { names: string[] }> {
  readonly #entries = new Map<string, Entry[]>();
  readonly #hasGenders: boolean;

  /**
   * Each row of `synonyms` is `words: noun`, for words that the catalogue lacks.
   * With `hasGenders`, "loba" finds "lobo"; "puerta" must not find "puerto".
   */
  constructor(catalogue: Entry[], synonyms: string[], { hasGenders = false } = {}) {
    const entries = this.#entries;
    this.#hasGenders = hasGenders;
    for (const entry of catalogue) {
      for (const key of new Set(entry.names.map(keyOf)))
        entries.set(key, [...(entries.get(key) ?? []), entry]);
    }
    for (const row of synonyms) {
      const [words = '', noun = ''] = row.split(':');
      const fitting = entries.get(keyOf(noun));
      for (const word of words.split(',').map(keyOf))
        if (fitting && !entries.has(word)) entries.set(word, fitting);
    }
    // File names are often typed without the tilde.
    for (const [key, fitting] of [...entries]) {
      const plain = key.replaceAll('ñ', 'n');
      if (!entries.has(plain)) entries.set(plain, fitting);
    }
  }

  get(noun: string): Entry[] {
    return this.#entries.get(keyOf(noun)) ?? [];
  }

  /** The nouns among these words, in order. A phrase wins over its own words. */
  findAll(words: Word[]): Found<Entry>[] {
    const found: Found<Entry>[] = [];
    for (let at = 0; at < words.length; at++) {
      for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
        const noun = this.#find(words.slice(at, at + length));
        if (!noun) continue;
        found.push(noun);
        at += length - 1;
        break;
      }
    }
    return found;
  }

  #find([word, ...rest]: Word[]): Found<Entry> | undefined {
    const tail = rest.map(({ text }) => ` ${text}`).join('');
    const forms = baseFormsOf(word!.text);
    if (this.#hasGenders) forms.push(...forms.flatMap(otherGendersOf));
    const form = forms.find((each) => this.#entries.has(each + tail));
    if (form)
      return {
        entries: this.#entries.get(form + tail)!,
        word: word!,
        isExact: !!tail || form === word!.text,
      };
  }
}
