import { hash } from '../../engine/random.js';
import { CHARACTERS, type Character } from '../catalogue/characters.js';
import { genderOfName, isGivenName } from './given-names.js';
import { NounIndex, type Found } from './noun-index.js';
import { ageOf, genderOfWord, isTitle, type Age, type Person } from './people.js';
import { CHARACTER_SYNONYMS } from './synonyms.js';
import { wordsOf, type Gender, type Word } from './words.js';

const index = new NounIndex(CHARACTERS, CHARACTER_SYNONYMS, { hasGenders: true });

/** The nouns of people who wear nothing that tells a trade or a tale. */
const ORDINARY: Record<Age, string[]> = {
  child: ['niña', 'niño'],
  adult: ['mujer', 'hombre', 'mamá', 'papá', 'maestra', 'maestro'],
  old: ['abuela', 'abuelo'],
};

export function ordinaryPeople({ age, gender }: Person): Character[] {
  const fitting = ORDINARY[age]
    .flatMap((noun) => index.get(noun))
    .filter((it) => age !== 'child' || it.kind === 'Familia');
  return [...new Set(fitting)].filter((it) => it.age === age && (!gender || it.gender === gender));
}

const isPerson = ({ entries }: Found<Character>): boolean => entries.every(({ age }) => age);

/** The noun that says what someone is. "Mamá Osa" is a bear, "Luna la gata" a cat, and "Abuela Paloma" no bird. */
function headOf(nouns: Found<Character>[]): Found<Character> | undefined {
  const own = nouns.filter(({ word }) => !word.isOwner);
  const telling = own.filter(({ word }) => !isTitle(word.text) && !isGivenName(word.text));
  return (
    telling.find((noun) => !isPerson(noun)) ?? telling[0] ?? own.find((noun) => !isPerson(noun)) ?? own[0]
  );
}

/** By an article, a title or a noun, else by a given name. */
function genderIn(words: Word[], head?: Word): Gender | undefined {
  const titled = words.find(({ text }) => isTitle(text));
  return (
    (head && genderOfWord(head.text)) ??
    words[0]?.gender ??
    (titled && genderOfWord(titled.text)) ??
    words.map(({ text }) => genderOfName(text)).find(Boolean)
  );
}

/** The drawings that fit a noun in the name, all equally. */
export function charactersByNoun(name: string): Character[] {
  const words = wordsOf(name);
  // Marta is not a form of any noun.
  const head = headOf(index.findAll(words).filter(({ word, isExact }) => isExact || !isGivenName(word.text)));
  if (!head) return [];
  const { entries, word, isExact } = head;
  const gender = genderIn(words, word);
  const fitting = entries.filter((entry) => !gender || !entry.gender || entry.gender === gender);
  if (fitting[0]) return fitting;
  // A man's drawing will not do for "Leñadora", unless the catalogue says so.
  return isExact ? entries : ordinaryPeople({ age: entries[0]!.age ?? 'adult', gender });
}

/** The same, or else ordinary people for a given name, a title or a trade: "Lucía", "Don Tomás", "la alcaldesa". */
export function charactersFor(name: string): Character[] {
  const byNoun = charactersByNoun(name);
  if (byNoun[0]) return byNoun;
  const words = wordsOf(name).filter(({ isOwner }) => !isOwner);
  const role = words.find(({ text }) => !isGivenName(text) && ageOf(text));
  if (role) return ordinaryPeople({ age: ageOf(role.text)!, gender: genderIn(words, role) });
  // "La Rosa" and "el sol" are not people.
  const gender = words.map((word) => (word.gender ? undefined : genderOfName(word.text))).find(Boolean);
  const children = gender ? ordinaryPeople({ age: 'child', gender }) : [];
  // Each name has a favourite, so that not every story's first girl is the same one.
  const favourite = hash(words[0]?.text ?? '') % children.length;
  return [...children.slice(favourite), ...children.slice(0, favourite)];
}
