import type { Ratings } from './ratings.js';
import { writeRecord, readRecord, type Records } from './records.js';
import { keysStartingWith } from './record-keys.js';

export interface Vote {
  storyId: string;
  readingId: string;
  stars: number;
}

/** A vote that its keeper has not acknowledged yet. */
interface Unsent extends Vote {
  url: string;
  /** It replaces an earlier vote of its reading. */
  isChange: boolean;
}

const UNSENT = 'unsent-vote:';
/** The route takes 50, but an id may be a long address. */
const STORIES_PER_REQUEST = 20;
const PATIENCE_MS = 15_000;
const RETRY_SECONDS = 60;

/** Talks to a `/cuento/v1/ratings` route: the WordPress plugin's, or the server's. */
export class RatingsClient {
  /** Nothing until the route has answered, so that this browser's own figures show meanwhile. */
  figures?: Ratings;
  readonly #url: string;
  readonly #places: Records[];
  readonly #onChange: () => void;
  readonly #unanswered = new Set<string>();
  #sending = Promise.resolve();
  #retryTimer?: ReturnType<typeof setTimeout>;

  /** `places` are where unsent votes may be kept. */
  constructor(url: string, places: Records[], onChange: () => void) {
    this.#url = url;
    this.#places = places;
    this.#onChange = onChange;
    addEventListener('online', () => {
      this.ask([...this.#unanswered]);
      this.#sendUnsent();
    });
    this.#sendUnsent();
  }

  ask(storyIds: string[]): void {
    for (const id of storyIds) this.#unanswered.add(id);
    for (let at = 0; at < storyIds.length; at += STORIES_PER_REQUEST) {
      const ids = storyIds.slice(at, at + STORIES_PER_REQUEST);
      const url = new URL(this.#url);
      for (const id of ids) url.searchParams.append('stories[]', id);
      void this.#request(url).then(
        (response) => response?.ok && ids.forEach((id) => this.#unanswered.delete(id)),
      );
    }
  }

  /** The vote is kept in `records` until the route has it, through a closed page too. */
  vote(vote: Vote, isChange: boolean, records: Records): void {
    writeRecord<Unsent>(records, UNSENT + vote.readingId, { ...vote, url: this.#url, isChange });
    this.#sendUnsent();
  }

  /** One at a time, so that the last star touched is the one that stays. */
  #sendUnsent(): void {
    clearTimeout(this.#retryTimer);
    this.#sending = this.#sending.then(async () => {
      for (const records of this.#places) {
        for (const key of keysStartingWith(records, UNSENT)) if (!(await this.#send(records, key))) return;
      }
    });
  }

  /** False if the route cannot take votes now. */
  async #send(records: Records, key: string): Promise<boolean> {
    const { url, storyId, readingId, stars, isChange } = (readRecord(records, key) ?? {}) as Partial<Unsent>;
    if (url !== this.#url) return true;
    const response = await this.#request(url, {
      method: isChange ? 'PUT' : 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ storyId, readingId, stars }),
    });
    if (!response || response.status === 429 || response.status >= 500) {
      const seconds = Number(response?.headers.get('retry-after')) || RETRY_SECONDS;
      clearTimeout(this.#retryTimer);
      this.#retryTimer = setTimeout(() => this.#sendUnsent(), seconds * 1000);
      return false;
    }
    // Any other refusal would only be repeated. A star changed meanwhile has its own turn.
    if (readRecord(records, key)?.stars === stars) writeRecord(records, key);
    return true;
  }

  /** Shows the figures that the route answers with. Gives nothing if it did not answer as such a route does. */
  async #request(url: string | URL, options?: RequestInit): Promise<Response | undefined> {
    try {
      const response = await fetch(url, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
      const answer = (await response.json()) as Ratings;
      if (response.ok) {
        this.figures = { ...this.figures, ...answer };
        this.#onChange();
      } else console.warn('%s', `cuento: ratings-url answered ${response.status}: ${answer.message}`);
      return response;
    } catch (error) {
      console.warn('%s', `cuento: ratings-url did not answer: ${error}`);
    }
  }
}
