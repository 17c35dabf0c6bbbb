import { readFileSync } from 'node:fs';

export const RELEASED_STORIES = ['faro', 'semilla', 'tren', 'volcan', 'aldea'];

/** A file that the first release made: see tests/fixtures/README.md. */
export const released = (path) => readFileSync(new URL(`../fixtures/release-1/${path}`, import.meta.url));

export const releasedJson = (path) => JSON.parse(released(path));
