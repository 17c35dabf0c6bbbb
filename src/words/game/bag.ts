import type { Rules } from '../rules/model.js';
import type { Random } from './model.js';

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

export const allTiles = ({ tiles }: Rules): string[] =>
  tiles.flatMap(({ letter, count }) => Array<string>(count).fill(letter));

/** Nothing if the rack lacks one of the letters. */
export function without(rack: readonly string[], letters: readonly string[]): string[] | undefined {
  const left = [...rack];
  for (const letter of letters) {
    const index = left.indexOf(letter);
    if (index < 0) return;
    left.splice(index, 1);
  }
  return left;
}

/** A player who sees their own tiles cannot work out the others' from this, as they might from a seed. */
export const secureRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32;
