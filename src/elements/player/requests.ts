// What a page or a button asks of a player, where that takes more than one call to the store.
import { reloadIfCodeIsStale } from '../../files/stale-code.js';
import { nameKey } from '../../model/names.js';
import { progressKey, readRecord, writeRecord } from '../../reader/records.js';
import type { Player } from './player.js';

export function storedProgress({ host, store }: Player, kind: 'save' | 'endings'): object | undefined {
  const { session } = store;
  return session && readRecord(host.records, progressKey(kind, session.loaded.id, host.storage));
}

/** The save behind "Continuar", not yet checked. */
export const resumable = (player: Player): object | undefined =>
  player.store.state.offered ?? storedProgress(player, 'save');

/** Begins a new reading, as soon as every part lets it. */
export function startAnew({ host, store, parts }: Player): void {
  const { session, playback } = store;
  const waits = parts.all.flatMap((part) => part.beforeStart?.(session!) ?? []);
  const start = (): void => {
    if (store.session === session && store.playback === playback) store.startAnew(host.seed ?? undefined);
  };
  if (waits.length) void Promise.all(waits).then(start, console.error);
  else start();
}

/** Starts, from the save if there is one. */
export async function start(player: Player): Promise<void> {
  const { store, parts } = player;
  if (!resumable(player)) return startAnew(player);
  const { session } = store;
  await parts.request('resume');
  // Starting anew would overwrite the save, so the cover stays until the code that resumes can be had.
  if (!parts.loaded && session === store.session) {
    store.setOutage('resume', { retry: () => (store.setOutage('resume'), start(player)) });
  }
}

/** "Reintentar". Code that fails the reader's own try as well may have left the site. */
export async function retry({ host, store, parts }: Player): Promise<void> {
  await store.retry();
  const failed = [...store.outages.values()].find(({ error }) => error instanceof TypeError);
  if (!failed) return;
  // The page may be loaded again, and what keeps the reader's place is among the code that is missing.
  const saved = !parts.loaded && store.session?.saved;
  if (saved) writeRecord(host.records, progressKey('save', saved.storyId, host.storage), saved);
  await reloadIfCodeIsStale(failed.error);
}

/** Yes is offered before no. A spelling quiz may have options that differ only in an accent. */
export function optionFor(value: string | number | boolean, options: string[]): number {
  if (typeof value !== 'string') return typeof value === 'number' ? value : +!value;
  return options.includes(value) ? options.indexOf(value) : options.map(nameKey).indexOf(nameKey(value));
}

/** A held key, or a press while the guard is up. A script's `click()` is no accident. */
export function isAccidental({ store }: Player, event?: Event): boolean {
  const { isTrusted, detail, repeat } = (event ?? {}) as Partial<KeyboardEvent>;
  return !!repeat || (!!store.state.guarded && !!(isTrusted || detail));
}
