import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { words } from '../words/say.js';

export const DRAFT_VERSION = 1;

export type Files = Map<string, Uint8Array>;

/** What the first screen shows of a draft. It follows from the text, so it is no change of its own. */
export interface DraftSummary {
  title?: string;
  author?: string;
  /** The path of the picture that stands for it. */
  cover?: string;
  /** The paths of its built-in background, or an empty one, and of its first built-in actors. */
  art?: string[];
}

export interface Draft extends DraftSummary {
  version: number;
  id: string;
  /** Counts its saves, which is how a tab learns that another has written since. */
  revision: number;
  updated: number;
  text: string;
  /** The path of the file that it was opened from. */
  name?: string;
  isCopy?: boolean;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
  files: { key: [draft: string, path: string]; value: Uint8Array };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): undefined => (opening = undefined);
  try {
    return await (opening ??= openDB<Schema>('cuento-workshop', 1, {
      upgrade(created) {
        created.createObjectStore('drafts', { keyPath: 'id' });
        created.createObjectStore('files');
      },
      // A newer workshop in another tab must not wait for this one.
      blocking: (_, __, event) => ((event.target as IDBDatabase).close(), forget()),
      terminated: forget,
    }));
  } catch (error) {
    forget();
    throw error;
  }
}

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

export const newDraft = (text: string, name?: string): Draft => ({
  version: DRAFT_VERSION,
  id: newId(),
  revision: 0,
  updated: Date.now(),
  text,
  name,
});

/** An array sorts after every text. */
const filesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

export const isNewer = ({ version }: Draft): boolean => version > DRAFT_VERSION;

/** The latest first. */
export async function listDrafts(): Promise<Draft[]> {
  return (await (await database()).getAll('drafts')).sort((a, b) => b.updated - a.updated);
}

export async function readCover({ id, cover }: Draft): Promise<Uint8Array | undefined> {
  return cover ? (await database()).get('files', [id, cover]) : undefined;
}

export const readRevision = async (id: string): Promise<number | undefined> =>
  (await (await database()).get('drafts', id))?.revision;

export async function readDraft(id: string): Promise<{ draft: Draft; files: Files }> {
  const reading = (await database()).transaction(['drafts', 'files']);
  const [draft, keys, contents] = await Promise.all([
    reading.objectStore('drafts').get(id),
    reading.objectStore('files').getAllKeys(filesOf(id)),
    reading.objectStore('files').getAll(filesOf(id)),
  ]);
  if (!draft) throw words.error('goneDraft');
  if (isNewer(draft)) throw words.error('newerDraft');
  return { draft, files: new Map(keys.map(([, path], at) => [path, contents[at]!])) };
}

/**
 * Writes a draft and the files that differ from `kept`, all or nothing. If someone else has written it
 * since it was read, theirs is left alone and this one gets a new id.
 */
export async function writeDraft(draft: Draft, files: Files, kept: Files): Promise<Draft> {
  const writing = (await database()).transaction(['drafts', 'files'], 'readwrite');
  const [drafts, contents] = [writing.objectStore('drafts'), writing.objectStore('files')];
  const write = async (): Promise<Draft> => {
    const found = await drafts.get(draft.id);
    const isTaken = found && (found.revision !== draft.revision || isNewer(found));
    const next = { ...draft, revision: draft.revision + 1, updated: Date.now() };
    if (isTaken) Object.assign(next, { id: newId(), isCopy: true });
    const there: Files = found && !isTaken ? kept : new Map();
    for (const path of there.keys()) if (!files.has(path)) await contents.delete([next.id, path]);
    for (const [path, bytes] of files) {
      // A view would take its whole buffer along, which may be an entire zip.
      if (there.get(path) !== bytes) await contents.put(bytes.slice(), [next.id, path]);
    }
    await drafts.put(next);
    return next;
  };
  return (await Promise.all([write(), writing.done]))[0];
}

/** It counts as no revision, since every tab that shows the draft comes to the same summary. */
export async function writeSummary(id: string, revision: number, summary: DraftSummary): Promise<void> {
  const { store, done } = (await database()).transaction('drafts', 'readwrite');
  const write = async (): Promise<void> => {
    const found = await store.get(id);
    if (found?.revision === revision && !isNewer(found)) await store.put({ ...found, ...summary });
  };
  await Promise.all([write(), done]);
}

export async function deleteDraft(id: string): Promise<void> {
  const writing = (await database()).transaction(['drafts', 'files'], 'readwrite');
  await Promise.all([
    writing.objectStore('drafts').delete(id),
    writing.objectStore('files').delete(filesOf(id)),
    writing.done,
  ]);
}
