/** 501 is a server that knows no HEAD. */
const isPassing = (status: number): boolean =>
  status === 408 || status === 429 || (status >= 500 && status !== 501);

/** The status that a request ended with, in browsers that tell. 0 if there was no answer, or it is another origin's. */
const statusOf = (url: string): number =>
  (performance.getEntriesByName(url).at(-1) as PerformanceResourceTiming | undefined)?.responseStatus ?? 0;

/** Files that failed to load and were then found in place, as when the network comes back between the two requests. */
const foundInPlace = new Set<string>();

/**
 * Whether it was the network's fault that a picture or a sound was at none of these URLs: an element does not say.
 * A file that turns out to be there is worth one more try, and after that is broken.
 */
export async function isUnreachable(urls: string[]): Promise<boolean> {
  if (urls.map(statusOf).some(isPassing)) return true;
  const unanswered = urls.find((url) => url.startsWith('http') && !statusOf(url));
  if (!unanswered) return false;
  try {
    const { ok, status, headers } = await fetch(unanswered, { method: 'HEAD', mode: 'no-cors' });
    if (!ok) return isPassing(status);
    if (foundInPlace.has(unanswered) || headers.get('content-type')?.includes('html')) return false;
    foundInPlace.add(unanswered);
    return true;
  } catch {
    foundInPlace.delete(unanswered);
    return true;
  }
}
