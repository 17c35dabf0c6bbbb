import { existsSync, readFileSync } from 'node:fs';
import { hash } from '../engine/random.js';
import type { Blurb } from '../files/catalog-entry.js';
import { decodeText } from '../guion/decode.js';
import { Refusal } from './messages.js';

export const INDEX_VERSION = 1;

export interface IndexEntry {
  src: string;
  id?: string;
  title?: string;
  author?: string;
  synopsis?: string;
  cover?: string;
  age?: number;
  language?: string;
  translations?: Record<string, Blurb>;
  endings?: number;
  files?: string[];
  /** The fields that came from the guion. Any other was added by hand, and is kept. */
  generated?: string[];
  /** A hash of each generated field that may be edited, which tells whether it was. */
  hashes?: Record<string, string>;
  [field: string]: unknown;
}

export interface Index {
  version: number;
  stories: IndexEntry[];
  [field: string]: unknown;
}

/** The index that is there already, if any. One that cannot be understood is refused, unless `force`. */
export function readIndex(path: string, force = false): Index | undefined {
  if (!existsSync(path)) return;
  const text = decodeText(readFileSync(path)).trim();
  let index: Partial<Index> | null = null;
  try {
    index = JSON.parse(text) as Partial<Index> | null;
  } catch (error) {
    const lineAt = (_: string, at: string): string => `on line ${text.slice(0, +at).split('\n').length}`;
    const detail = (error as Error).message.replace(/at position (\d+).*/, lineAt).replace(/\s+/g, ' ');
    if (text && !force) throw new Refusal('index.not-json', path, detail);
  }
  if (Number(index?.version) > INDEX_VERSION) throw new Refusal('index.newer', path);
  const { stories } = index ?? {};
  if (Array.isArray(stories) && stories.every((entry) => typeof entry?.src === 'string'))
    return index as Index;
  if (text && !force) throw new Refusal('index.unreadable', path);
}

/** What a card shows, which its librarian may word otherwise. The other fields must match the story. */
const EDITABLE = ['title', 'author', 'synopsis', 'cover', 'age'];

const hashOf = (value: unknown): string => hash(JSON.stringify(value)).toString(36);

const givenIn = (fields: object = {}): [string, unknown][] =>
  Object.entries(fields).filter(([name, value]) => value !== undefined && !/^(generated|hashes)$/.test(name));

/** The editable fields that the command once wrote with no hash, and that now differ from the guion's. */
export const doubtfulFields = (fresh: IndexEntry, old?: IndexEntry): string[] =>
  old && !old.hashes && Array.isArray(old.generated)
    ? old.generated.filter(
        (name) => EDITABLE.includes(name) && old[name] !== undefined && old[name] !== fresh[name],
      )
    : [];

/**
 * The guion's fields, but for those written or edited by hand. `defaults` stand in for what neither gives.
 * `edited` names more fields that count as edited.
 */
export function mergeEntry(
  fresh: IndexEntry,
  defaults: Partial<IndexEntry>,
  old?: IndexEntry,
  edited: string[] = [],
): IndexEntry {
  const wasGenerated = Array.isArray(old?.generated) ? old.generated : [];
  const isEdited = (name: string, value: unknown): boolean =>
    edited.includes(name) || (EDITABLE.includes(name) && !!old?.hashes && old.hashes[name] !== hashOf(value));
  const byHand = new Map(
    givenIn(old).filter(([name, value]) => !wasGenerated.includes(name) || isEdited(name, value)),
  );
  const generated = new Map(
    givenIn({ src: fresh.src, ...defaults }).filter(([name]) => name === 'src' || !byHand.has(name)),
  );
  for (const [name, value] of givenIn(fresh)) {
    if (!EDITABLE.includes(name) || !byHand.has(name) || byHand.get(name) === value)
      generated.set(name, value);
  }
  const kept = [...byHand].filter(([name]) => !generated.has(name));
  const hashes = [...generated].flatMap(([name, value]) =>
    EDITABLE.includes(name) ? [[name, hashOf(value)]] : [],
  );
  return {
    ...(Object.fromEntries([...generated, ...kept]) as IndexEntry),
    generated: [...generated.keys()],
    hashes: Object.fromEntries(hashes) as Record<string, string>,
  };
}
