import { isCodeFailure } from './patience.js';

/** The statuses of a chunk that is there, or is gone for good. With any other, the site is in trouble. */
const BEYOND_RETRYING = [200, 404, 410];

/**
 * For a reader who pressed "Reintentar" and saw `import()` fail again. Two causes outlast any retry: the site
 * has a newer dist/ than this core, or the browser remembers the failure, as older ones do (whatwg/html#6768).
 * Only a new page mends those, so it renews the cached core and loads the page again.
 */
export async function reloadIfCodeIsStale(error: unknown): Promise<void> {
  if (!isCodeFailure(error)) return;
  const statusOf = (url: string): Promise<number> =>
    fetch(url, { cache: 'reload' }).then(
      async (response) => (await response.blob(), response.status),
      () => 0,
    );
  // Safari does not say which file failed.
  const chunk = /https?:\S+/.exec(error.message)?.[0];
  if (chunk && !BEYOND_RETRYING.includes(await statusOf(chunk))) return;
  if (BEYOND_RETRYING.includes(await statusOf(import.meta.url))) location.reload();
}
