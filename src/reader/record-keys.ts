import { PREFIX, type Records } from './records.js';

export function keysStartingWith({ unstored, lasting }: Records, start: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of lasting ? Object.keys(localStorage) : []) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Denied: only what is in memory.
  }
  return [...keys].filter((key) => key.startsWith(start));
}
