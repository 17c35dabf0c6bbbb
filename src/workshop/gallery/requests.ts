import { nameKey } from '../../model/names.js';
import { showFileDialog } from '../files/file-dialog.js';
import { keepFile } from '../files/requests.js';
import { useFile } from '../files/use-file.js';
import { fetchBytes } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import type { LibraryFile } from './library.js';

/** Asks for the library to be read again, if it could not be. */
export function retryLibrary(store: WorkshopStore): void {
  const { library } = store.state;
  if (library.status === 'failed') store.update({ library: { ...library, status: 'loading' } });
}

/** Copies a file into the story, and gives its path there. */
export const copyLibraryFile = async (store: WorkshopStore, { file, url }: LibraryFile): Promise<string> =>
  keepFile(store, file, await fetchBytes(url));

export async function useLibraryFile(store: WorkshopStore, file: LibraryFile): Promise<void> {
  const path = await copyLibraryFile(store, file);
  const { story } = await store.story.analysed();
  const description = file.language === (story.language ?? 'es') ? file.description : undefined;
  if (file.kind === 'backgrounds') return useFile(store, path, { as: 'background' }, description);
  // Taking a name that is in use would change that character's picture unasked.
  const image = story.actors.get(nameKey(file.name))?.image ?? path;
  if (file.kind !== 'actors' || image !== path) return showFileDialog(store, path, description);
  return useFile(store, path, { as: 'actor', name: file.name, height: file.height }, description);
}
