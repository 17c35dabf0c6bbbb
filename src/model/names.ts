/** A guion repeats a few names on every line. */
const recentKeys = new Map<string, string>();

/** Names match whatever their case, accents, Unicode form, spaces and underscores. Ñ is its own letter. */
export function nameKey(name: string): string {
  let key = recentKeys.get(name);
  if (key) return key;
  key = name.toLowerCase().replace(/[\s_]/g, '');
  if (/[^ -~]/.test(key)) {
    key = key
      .normalize('NFKD')
      .replaceAll('n\u0303', 'ñ')
      .replace(/[\u0300-\u036f]/g, '');
  }
  if (recentKeys.set(name, key).size > 999) recentKeys.clear();
  return key;
}

export const namesIn = (table: Map<string, { name: string }>): string[] =>
  [...table.values()].map(({ name }) => name);

export const isNarrator = (key: string): boolean => key === 'narrador' || key === 'narradora';

export const isWebAddress = (name: string): boolean => /^https:\/\//i.test(name);
