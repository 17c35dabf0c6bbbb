import type { Source } from '../../model/parser.js';
import type { Run } from '../../model/run.js';
import type { Step } from '../../model/step.js';
import type { Story } from '../../model/story.js';

/** What both the rules' `Run` and a view's context offer, so that the two share their questions. */
export type Reader = Pick<Run, 'story' | 'state' | 'text' | 'word'>;

/** An object or a fighter, as declared. Attributes are by the key of their word. */
export interface Subject {
  key: string;
  name: string;
  source: Source;
  /** Each `word N`. Read them with `statOf`, since a story may change them. */
  stats: Map<string, number>;
}

export interface Item extends Subject {
  /** In lower case, if the author wrote one before the name. */
  article?: string;
  /** A file, or the name itself. */
  image: string;
  /** `abierto=cofre-abierto.svg` */
  openImage?: string;
  /** Lone words: `fijo`. The bag gives no meaning to these or to the next two. */
  flags: Set<string>;
  /** `texto "Un cofre viejo."` */
  texts: Map<string, string>;
  /** `llave=llave dorada`, with the name as written. */
  references: Map<string, string>;
  weapon?: boolean;
}

export interface Fighter extends Subject {
  weapon?: string;
}

export interface Catalogue {
  items: Map<string, Item>;
  fighters: Map<string, Fighter>;
  /** The name of each fighter, protagonist and companion, by key. */
  people: Map<string, string>;
  /** The key of whom the reader plays at first; empty if the story names nobody. */
  protagonist: string;
}

/** What one character carries. */
export interface Bag {
  owner: string;
  items: [key: string, count: number][];
  weapon?: string;
}

export interface BagState {
  protagonist: string;
  companion?: string;
  bags: Bag[];
  /** The numbers that are no longer as declared. */
  changes: [subject: string, word: string, value: number][];
}

export interface RewardStep extends Step {
  type: 'reward';
  items: { name: string; label: string; image: string; count: number }[];
}

export const catalogueOf = ({ story }: { story: Story }): Catalogue => story.declared.bag as Catalogue;

export const partyOf = ({ state }: Pick<Run, 'state'>): BagState => state.features.bag as BagState;

export const AILMENTS = ['veneno', 'ceguera', 'paralisis'] as const;
export const WEAPON_STATS = ['fuerza', 'acierto', ...AILMENTS];
export const FIGHTER_STATS = ['vida', 'ataque', 'defensa', 'agilidad'];
