import { ContextProvider, createContext } from '@lit/context';
import type { StoryRequest } from '../files/loaded-story.js';
import type { RatingsClient } from './ratings-client.js';
import type { Ratings } from './ratings.js';
import { DEFAULT_SETTINGS, validSettings, type Settings } from './settings.js';
import { readRecord, type Records } from './records.js';

/** A story that a library handed to a player. */
export interface Chosen extends StoryRequest {
  /** The library's own `ratings`. */
  ratings(): Ratings | undefined;
  /** The library's own `ratings-url`. */
  ratingsUrl?: string;
  /** The library's own `server`. */
  server?: string;
  /** The reader asked to go back to the library. */
  leave(): void;
}

/** What the page's elements share. Every change renders them all again. */
export class Hub {
  readonly records: Records = { unstored: new Map(), lasting: true };
  /** For elements with `storage="none"`. */
  readonly memory: Records = { unstored: new Map() };
  /** By player. */
  readonly chosen = new WeakMap<Element, Chosen>();
  /** By `ratings-url`. */
  readonly ratingsClients = new Map<string | undefined, RatingsClient>();
  settings = DEFAULT_SETTINGS;
  /** The one player that may sound. */
  sounding?: Element;
  /** Why reading aloud does not work, and in which language, for the settings to say. */
  voiceTrouble?: { reason: 'no-voice' | 'voice-stuck'; language: string };
  siteDefaults?: Partial<Settings>;
  readonly #provider = new ContextProvider(document.documentElement, { context: hubContext });

  constructor() {
    addEventListener('storage', () => this.changed());
    this.changed();
  }

  changed(): void {
    this.settings = {
      ...DEFAULT_SETTINGS,
      ...this.siteDefaults,
      ...validSettings(readRecord(this.records, 'settings')),
      ...validSettings(readRecord(this.memory, 'settings')),
    };
    this.#provider.setValue(this, true);
  }
}

const HUB = Symbol.for('cuento.hub');

export const hubContext = createContext<Hub, symbol>(HUB);

/** Context requests only bubble up, so siblings need their provider on the document's root: one, however many scripts. */
export const pageHub = (): Hub => ((document as unknown as Record<symbol, Hub>)[HUB] ??= new Hub());
