import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { isFinishedReading } from '../../answers/finished-reading.js';
import { nameKey } from '../../model/names.js';
import type { HandIn } from '../../sharing/hand-in.js';

const RECORD_VERSION = 1;

interface Schema extends DBSchema {
  'hand-ins': { key: string; value: HandIn & { version: number } };
}

/** One pupil's one reading is one hand-in, however often it is sent. */
export const keyOf = ({ story, title, reading, name }: HandIn): string =>
  JSON.stringify([story, title, reading, nameKey(name)]);

/** It is open only while in use, so that a newer workshop in another tab never waits for this one. */
async function using<Result>(job: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>('cuento-hand-ins', 1, {
    upgrade: (created) => created.createObjectStore('hand-ins'),
  });
  return job(database).finally(() => database.close());
}

export async function listHandIns(): Promise<{ handIns: HandIn[]; hasNewer: boolean }> {
  const records = await using((database) => database.getAll('hand-ins'));
  return {
    handIns: records.filter((it) => it.version === RECORD_VERSION && isFinishedReading(it)),
    hasNewer: records.some(({ version }) => version > RECORD_VERSION),
  };
}

/** All or nothing. A newer workshop's record is left alone. */
export const changeHandIns = (change: 'put' | 'delete', handIns: HandIn[]): Promise<unknown> =>
  using((database) => {
    const { store, done } = database.transaction('hand-ins', 'readwrite');
    const changes = handIns.map(async (handIn) => {
      const key = keyOf(handIn);
      if (((await store.get(key))?.version ?? 0) > RECORD_VERSION) return;
      await (change === 'put' ? store.put({ ...handIn, version: RECORD_VERSION }, key) : store.delete(key));
    });
    return Promise.all([...changes, done]);
  });
