import type { Database } from './database.js';

export interface Vote {
  storyId: string;
  readingId: string;
  stars: number;
}

type Tally = { total: number; count: number };

/** One vote for each reading. */
export class Votes {
  private readonly sql;

  constructor(database: Database) {
    this.sql = {
      has: database.prepare('SELECT 1 FROM votes WHERE reading_id = ?'),
      add: database.prepare<Vote>('INSERT OR IGNORE INTO votes VALUES (:readingId, :storyId, :stars)'),
      replace: database.prepare<Vote>(
        'UPDATE votes SET stars = :stars WHERE reading_id = :readingId AND story_id = :storyId',
      ),
      tally: database.prepare<[string], Tally>(
        'SELECT sum(stars) AS total, count(*) AS count FROM votes WHERE story_id = ?',
      ),
    };
  }

  has(readingId: string): boolean {
    return !!this.sql.has.get(readingId);
  }

  /** False if that reading had voted. */
  add(vote: Vote): boolean {
    return this.sql.add.run(vote).changes > 0;
  }

  /** A reading's vote never moves to another story. */
  replace(vote: Vote): void {
    this.sql.replace.run(vote);
  }

  /** Stories with no votes are left out. */
  tallies(storyIds: string[]): Record<string, Tally> {
    const entries = storyIds.map((id) => [id, this.sql.tally.get(id)!] as const);
    return Object.fromEntries(entries.filter(([, { count }]) => count));
  }
}
