import { neededPaths } from '../../authoring/used-files.js';
import type { WorkshopStore } from '../store.js';
import { showFileDialog } from './file-dialog.js';
import { pathFor } from './names.js';
import { readMedia } from './read-media.js';

/** Adds a file under a name that is free, and gives that path. Throws if the story has no room for it. */
export function keepFile({ story }: WorkshopStore, name: string, bytes: Uint8Array): string {
  const path = pathFor(name, bytes, story.files);
  if (!story.files.has(path)) story.addFile(path, bytes);
  return path;
}

/** Takes every upload that it can. */
export async function addFiles(store: WorkshopStore, files: File[]): Promise<{ paths: string[]; failures: unknown[] }> {
  const [paths, failures]: [string[], unknown[]] = [[], []];
  for (const file of files) {
    try {
      paths.push(keepFile(store, file.name, await readMedia(file)));
    } catch (error) {
      failures.push(error);
    }
  }
  return { paths, failures };
}

/** Shows new files, and asks what a single one is for unless the guion was waiting for it. */
export async function offerFiles(store: WorkshopStore, paths: string[]): Promise<void> {
  const { story } = store;
  store.showPane('files');
  const used = neededPaths(await story.analysed(), [...story.files.keys()], 'guion.txt');
  const unused = paths.filter((path) => !used.includes(path));
  if (paths.length === 1 && unused.length) showFileDialog(store, unused[0]!);
  else store.notify({ text: store.say(unused.length ? 'added' : 'addedInUse', paths.length) });
}
