import type { Database } from './database.js';

/** The words that experts accepted. Each look-up asks the database, which other processes add to. */
export class AcceptedWords {
  private readonly sql;

  constructor(database: Database) {
    this.sql = {
      has: database.prepare('SELECT 1 FROM accepted_words WHERE word = ?'),
      add: database.prepare('INSERT OR IGNORE INTO accepted_words VALUES (?, ?)'),
      all: database.prepare<[], string>('SELECT word FROM accepted_words ORDER BY word').pluck(),
      remove: database.prepare('DELETE FROM accepted_words WHERE word = ?'),
    };
  }

  has(word: string): boolean {
    return !!this.sql.has.get(word);
  }

  all(): string[] {
    return this.sql.all.all();
  }

  add(words: string[]): void {
    for (const word of words) this.sql.add.run(word, Date.now());
  }

  /** False if it was not there. */
  remove(word: string): boolean {
    return this.sql.remove.run(word).changes > 0;
  }
}
