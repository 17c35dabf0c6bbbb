// `cuento-prefetch.js`: the loader's list of chunks, which a plain story's page has no use for.
import { featureFilesFor, type CodeHints } from '../files/code-hints.js';

/** The build puts them in. */
declare const CODE_HINTS: CodeHints;

/** A chunk that fails here is asked for again, and reported, by the element that needs it. */
const fetchChunks = (files: string[]): void =>
  files.forEach((file) => import(/* @vite-ignore */ `./${file}`).catch(() => {}));

export const prefetchLibrary = (): void => fetchChunks(CODE_HINTS.library);

export const prefetchFeatures = (guion: string): void => fetchChunks(featureFilesFor(guion, CODE_HINTS));
