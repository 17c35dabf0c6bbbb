import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';

/** So many events for each key, such as an address, in each period. It counts in this process's memory. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly count: number,
    seconds: number,
  ) {
    this.limiter = new RateLimiterMemory({ points: count, duration: seconds });
  }

  /** Counts one event, or throws `too-many-requests`. */
  async spend(key: string): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key);
    if (consumedPoints <= this.count) return;
    throw new Refusal('too-many-requests', 429, {
      message: 'Too many requests. Wait a little.',
      retryAfter: Math.ceil(msBeforeNext / 1000),
    });
  }

  /** Gives back an event that turned out not to count. */
  async refund(key: string): Promise<void> {
    await this.limiter.reward(key);
  }
}
