/**
 * A count with its noun, from the words `key.one`, `key.other` and whichever of `zero`, `two`, `few` and `many`
 * the language has. `word` gives nothing, or an empty text, for a key that it lacks.
 */
export function plural(
  language: string,
  word: (key: string, count: number) => string | undefined,
  key: string,
  count: number,
): string {
  // Portuguese has a singular zero by rule, but "0 histórias" is what people write.
  const form = count ? new Intl.PluralRules(language).select(count) : 'zero';
  return word(`${key}.${form}`, count) || word(`${key}.other`, count) || '';
}
