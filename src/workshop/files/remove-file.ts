import { usedFiles } from '../../authoring/used-files.js';
import { confirm } from '../confirm.js';
import type { WorkshopStore } from '../store.js';

const MOST_LINES = 6;

/** Asks first if the guion uses the file. The notice undoes it, and so does the editor's undo later on. */
export async function removeFile(store: WorkshopStore, path: string): Promise<void> {
  const { story, say } = store;
  const bytes = story.files.get(path)!;
  const analysis = await story.analysed();
  const uses = [...usedFiles(analysis, [...story.files.keys()], 'guion.txt'), ...analysis.recordings];
  const lines = [...new Set(uses.filter((use) => use.path === path).map(({ line }) => line))].sort(
    (a, b) => a - b,
  );
  const named = lines.slice(0, MOST_LINES).join(', ') + (lines.length > MOST_LINES ? '…' : '');
  if (lines.length && !(await confirm(store, path, say('inUse', lines.length, named), say('removeAnyway'))))
    return;
  store.closeDialog();
  story.apply([], new Map([[path, undefined]]));
  store.notify({
    text: say('removed', path),
    action: { label: say('undo'), run: () => story.addFile(path, bytes) },
  });
}
