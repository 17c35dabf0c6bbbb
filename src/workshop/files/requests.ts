import { neededPaths } from '../../authoring/used-files.js';
import type { WorkshopStore } from '../store.js';
import { loadCode } from '../runtime.js';
import { showFileDialog } from './file-dialog.js';
import { areEqual, checkRoom, namesake, pathFor, storableName } from './names.js';
import { askToReplace } from './replace-dialog.js';

/** Adds a file under a name that is free, and gives that path. Throws if the story has no room for it. */
export function keepFile({ story }: WorkshopStore, name: string, bytes: Uint8Array): string {
  const path = pathFor(name, bytes, story.files);
  checkRoom(path, bytes, story.files);
  if (!story.files.has(path)) story.addFile(path, bytes);
  return path;
}

/** Gives its path, or nothing if the author thought better of it. */
async function addUpload(store: WorkshopStore, file: File): Promise<string | undefined> {
  const { story } = store;
  const { readMedia } = await loadCode(import('./read-media.js'));
  const bytes = await readMedia(file);
  const path = namesake(storableName(file.name), story.files);
  const choice =
    path && !areEqual(story.files.get(path)!, bytes) ? await askToReplace(store, path, bytes) : 'keepBoth';
  if (choice !== 'replace') return choice && keepFile(store, file.name, bytes);
  checkRoom(path!, bytes, story.files);
  story.addFile(path!, bytes);
  return path;
}

/** Takes every upload that it can. */
export async function addFiles(
  store: WorkshopStore,
  files: File[],
): Promise<{ paths: string[]; failures: unknown[] }> {
  const [paths, failures]: [string[], unknown[]] = [[], []];
  for (const file of files) {
    try {
      const path = await addUpload(store, file);
      if (path) paths.push(path);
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
  const analysis = await story.analysed();
  const used = [
    ...neededPaths(analysis, [...story.files.keys()], 'guion.txt'),
    ...analysis.recordings.map(({ path }) => path),
  ];
  const unused = paths.filter((path) => !used.includes(path));
  if (paths.length === 1 && unused.length) showFileDialog(store, unused[0]!);
  else store.notify({ text: store.say(unused.length ? 'added' : 'addedInUse', paths.length) });
}
