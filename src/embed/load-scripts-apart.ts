// A classic script would carry the whole dictionary and the server's client, so its build puts this in place of
// load-spanish.ts and load-link.ts.
import { ownScript } from '../files/own-script.js';
import type { PackedWords } from '../words/dictionary/dictionary.js';
import { addScript } from './add-script.js';

async function loadScript<Content>(name: 'dictionary' | 'online'): Promise<Content> {
  // A page that is one file may hold the script already.
  const loaded = () => (globalThis as Record<symbol, Content | undefined>)[Symbol.for(`cuento.${name}`)];
  if (!loaded()) {
    const script = addScript(ownScript.tag!, name);
    await new Promise((resolve) => (script.onload = script.onerror = resolve));
    script.remove();
  }
  return loaded() ?? Promise.reject(new TypeError(`cuento-${name}.js could not be loaded`));
}

export const loadSpanish = (): Promise<PackedWords> => loadScript('dictionary');

export const loadRoomLink = (): Promise<typeof import('../online/room-link.js')> => loadScript('online');
