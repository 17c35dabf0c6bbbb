/** A word of a name, in lower case and without accents. */
export interface Word {
  text: string;
  /** It follows "de", so it is whose the thing is and not what it is: "mamá de Caperucita". */
  isOwner: boolean;
  /** What an article before it says. */
  gender?: Gender;
}

export type Gender = 'f' | 'm';

const ARTICLES = new Map<string, Gender>([
  ...['el', 'los', 'un', 'unos'].map((article) => [article, 'm'] as const),
  ...['la', 'las', 'una', 'unas'].map((article) => [article, 'f'] as const),
]);

/** No name is longer, and a line of prose taken for one must not cost more. */
const MOST_WORDS = 12;

/** The words that mean something. They may be parted as in a file's name: `lobo_feroz2`, `LoboFeroz`. */
export function wordsOf(name: string): Word[] {
  const parts = name
    .normalize('NFC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replaceAll('n\u0303', 'ñ')
    .replace(/\p{M}/gu, '')
    .split(/\P{L}+/u, MOST_WORDS);
  const words: Word[] = [];
  let isOwner = false;
  let gender: Gender | undefined;
  for (const text of parts) {
    if (text === 'de' || text === 'del') isOwner = words.length > 0;
    else if (ARTICLES.has(text)) gender = ARTICLES.get(text);
    else if (text) {
      words.push({ text, isOwner, gender });
      gender = undefined;
    }
  }
  return words;
}

/** A phrase as the tables hold it. */
export const keyOf = (phrase: string): string =>
  wordsOf(phrase)
    .map(({ text }) => text)
    .join(' ');

const singularsOf = (word: string): string[] =>
  word.length > 3 && word.endsWith('s')
    ? [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ces$/, 'z')]
    : [];

/** Each takes a diminutive or an augmentative off, and leaves its vowel. */
const SUFFIXES = [
  /it([oa])$/,
  /cit([oa])$/,
  /ecit([oa])$/,
  /e?c?ill([oa])$/,
  /c?it?ic([oa])$/,
  /z?uel([oa])$/,
  /ot([ea])$/,
];

/** A stem's last sound is spelt another way before "i": vaquita, hormiguita, lechucita. */
const respell = (stem: string): string => stem.replace(/c$/, 'z').replace(/qu$/, 'c').replace(/gu$/, 'g');

function withoutSuffix(word: string): string[] {
  return SUFFIXES.flatMap((suffix) => {
    const match = suffix.exec(word);
    if (!match || match.index < 2) return [];
    const stem = word.slice(0, match.index);
    const ending = match[1] === 'a' ? 'a' : 'o';
    return [stem, respell(stem)].flatMap((each) => [each + ending, each, `${each}e`, `${each}i${ending}`]);
  });
}

/** What a word may be a form of, likeliest first: `ratoncitos` gives `ratoncito` and `raton`, among much else. */
export function baseFormsOf(word: string): string[] {
  const singulars = [word, ...singularsOf(word)];
  return [...new Set([...singulars, ...singulars.flatMap(withoutSuffix)])];
}

/** The same noun in the other gender: loba, leona, doctora, elefanta, jirafo. */
export const otherGendersOf = (word: string): string[] =>
  word.length < 3
    ? []
    : word.endsWith('a')
      ? ['o', '', 'e'].map((ending) => word.slice(0, -1) + ending)
      : [word.replace(/[oe]?$/, 'a')];

/** What a noun's ending says, if anything. */
export function genderOfNoun(word: string): Gender | undefined {
  if (/(ista|nauta|policia|guardia|guia|pirata|poeta|atleta|ninja|espia|piloto|papa)s?$/.test(word)) return;
  return /(as?|triz)$/.test(word) ? 'f' : /(os?|or|ores|on|an|in)$/.test(word) ? 'm' : undefined;
}
