/** The story open in this tab, and the language and the page for shared links chosen in this browser. */
const PLACES = { draft: 'sessionStorage', language: 'localStorage', reader: 'localStorage' } as const;

type Memory = keyof typeof PLACES;

const keyOf = (what: Memory): string => `cuento-workshop:1:${what}`;

export function recall(what: Memory): string {
  try {
    return window[PLACES[what]].getItem(keyOf(what)) ?? '';
  } catch {
    return '';
  }
}

export function remember(what: Memory, value: string): void {
  try {
    window[PLACES[what]].setItem(keyOf(what), value);
  } catch {
    // These are conveniences: the story itself is kept elsewhere.
  }
}
