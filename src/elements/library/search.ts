import { titleOf, type Entry } from '../../files/catalog-entry.js';

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Those whose author, title and synopsis, in any of their languages, hold every word, whatever its case and accents. */
export function search(entries: Entry[], query: string): Entry[] {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu);
  if (!words) return entries;
  return entries.filter((entry) => {
    const blurbs = [
      { title: titleOf(entry), synopsis: entry.synopsis },
      ...(entry.translations?.values() ?? []),
    ];
    const text = fold(
      [entry.author, ...blurbs.flatMap(({ title, synopsis }) => [title, synopsis])].join(' '),
    );
    return words.every((word) => text.includes(word));
  });
}
