import { writeRecord, readRecord, type Records } from './records.js';
import { keysStartingWith } from './record-keys.js';

export interface Tally {
  /** The sum of the stars. */
  total: number;
  count: number;
}

/** A host's figures, by story id. */
export type Ratings = Record<string, Tally>;

export const MAX_STARS = 5;

/** Adds or replaces a reading's vote. Each has a key of its own, so two tabs never write the same one and no vote is lost. */
export function setVote(records: Records, storyId: string, readingId: string, stars: number): void {
  writeRecord(records, `vote:${readingId}`, { storyId, stars });
}

/** The stars that this browser has kept for a reading. */
export function voteOf(records: Records, readingId: string): number | undefined {
  const stars = readRecord(records, `vote:${readingId}`)?.stars;
  return typeof stars === 'number' ? stars : undefined;
}

/** By story id: the host's figures if it gave any, or else this browser's votes. */
export function talliesOf(records: Records, hosts?: Ratings | null): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const add = (id: unknown, total: number, count: number): void => {
    if (typeof id !== 'string' || !Number.isSafeInteger(count) || count < 1) return;
    if (!(total >= 0 && total <= count * MAX_STARS)) return;
    const old = tallies.get(id) ?? { total: 0, count: 0 };
    tallies.set(id, { total: old.total + total, count: old.count + count });
  };
  // Databases often give their numbers as text.
  const figure = (value: unknown): number => (/^(number|string)$/.test(typeof value) ? Number(value) : NaN);
  if (hosts)
    for (const [id, tally] of Object.entries(hosts)) add(id, figure(tally?.total), figure(tally?.count));
  else {
    for (const vote of keysStartingWith(records, 'vote:').map((key) => readRecord(records, key)))
      add(vote?.storyId, figure(vote?.stars), 1);
  }
  return tallies;
}
