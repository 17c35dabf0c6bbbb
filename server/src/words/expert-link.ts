import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Database } from '../storage/database.js';

export const EXPERT_PATH = 'cuento/v1/expert';

export interface Question {
  /** The room's. */
  code: string;
  id: string;
  expiresAt: number;
}

/** Signs the expert's links with a key that is in the database, so they outlive a restart and work on any process. */
export class ExpertLinks {
  private readonly key: Buffer;

  constructor(database: Database) {
    database.prepare("INSERT OR IGNORE INTO secrets VALUES ('expert-links', ?)").run(randomBytes(32));
    this.key = database
      .prepare("SELECT value FROM secrets WHERE name = 'expert-links'")
      .pluck()
      .get() as Buffer;
  }

  tokenOf({ code, id, expiresAt }: Question): string {
    const text = `${code}.${id}.${expiresAt}`;
    // Hexadecimal, since mail programs leave a final hyphen out of a link.
    return `${text}.${createHmac('sha256', this.key).update(text).digest('hex').slice(0, 32)}`;
  }

  /** Nothing unless this server signed it. */
  read(token: string): Question | undefined {
    const [code = '', id = '', time] = token.split('.');
    const question = { code, id, expiresAt: Number(time) };
    const [given, signed] = [Buffer.from(token), Buffer.from(this.tokenOf(question))];
    return given.length === signed.length && timingSafeEqual(given, signed) ? question : undefined;
  }
}
