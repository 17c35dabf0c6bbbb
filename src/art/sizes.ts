import type { Character } from './catalogue/characters.js';
import { baseFormsOf, wordsOf } from './names/words.js';

const SMALL = 0.72;
const BY_WORD: [RegExp, number][] = [
  [/^(pulgarcit[oa]|garbancito|diminut[oa]|minuscul[oa])$/, 0.5],
  [/^(bebe|cria|cachorr[oa]|hij[oa]|pequeñ[oa]|peque|chic[oa]|chiquitin|menor|mini)$/, SMALL],
  [/^(papa|padre|mayor|grande|gran)$/, 1.12],
  [/^(gigante|enorme|gigantesc[oa])$/, 1.5],
];

const isDiminutive = (name: string): boolean => wordsOf(name).some(({ text }) => /..it[oa]s?$/.test(text));

/**
 * How large someone is beside their drawing, by their name: `Papá Oso` is larger than `Oso Pequeño`. A diminutive is
 * often mere fondness, so it counts only beside another of that drawing with none, among `alike`.
 */
export function sizeOf(name: string, { names, age }: Character, alike: string[]): number {
  const forms = wordsOf(name).flatMap(({ text, isOwner }) => (isOwner ? [] : baseFormsOf(text)));
  // A person's drawing has its age already, and a giant's its size.
  const isDrawnSo = (words: RegExp): boolean => wordsOf(names[0]!).some(({ text }) => words.test(text));
  const [, size] =
    BY_WORD.slice(0, age ? 1 : undefined).find(
      ([words]) => !isDrawnSo(words) && forms.some((form) => words.test(form)),
    ) ?? [];
  return size ?? (!age && isDiminutive(name) && !alike.every(isDiminutive) ? SMALL : 1);
}
