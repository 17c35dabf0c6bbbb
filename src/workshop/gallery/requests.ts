import type { Character } from '../../art/catalogue/characters.js';
import type { UsedArt } from '../../art/used-art.js';
import { nameKey } from '../../model/names.js';
import { showFileDialog } from '../files/file-dialog.js';
import { keepFile } from '../files/requests.js';
import { applyAtStage, useFile } from '../files/use-file.js';
import { fetchBytes, loadCode } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import type { GalleryItem } from './catalogue.js';
import type { GalleryTab, LibraryFile } from './library.js';
import { sceneryEdits } from './use-art.js';

/** Asks for the library to be read again, if it could not be. */
export function retryLibrary(store: WorkshopStore): void {
  const { library } = store.state;
  if (library.status === 'failed') store.update({ library: { ...library, status: 'loading' } });
}

/** Copies a file into the story, and gives its path there. */
export const copyLibraryFile = async (store: WorkshopStore, { file, url }: LibraryFile): Promise<string> =>
  keepFile(store, file, await fetchBytes(url));

async function useLibraryFile(store: WorkshopStore, file: LibraryFile): Promise<void> {
  const path = await copyLibraryFile(store, file);
  const { story } = await store.story.analysed();
  const description = file.language === (story.language ?? 'es') ? file.description : undefined;
  if (file.kind === 'backgrounds') return useFile(store, path, { as: 'background' }, description);
  // Taking a name that is in use would change that character's picture unasked.
  const image = story.actors.get(nameKey(file.name))?.image ?? path;
  if (file.kind !== 'actors' || image !== path) return showFileDialog(store, path, description);
  return useFile(store, path, { as: 'actor', name: file.name, height: file.height }, description);
}

export async function useGalleryItem(store: WorkshopStore, { art, file, tab }: GalleryItem): Promise<void> {
  if (file) return useLibraryFile(store, file);
  if (tab !== 'actors')
    return applyAtStage(store, (analysis, line) =>
      sceneryEdits(analysis, tab === 'things' ? line : store.story.line, art),
    );
  const { showCharacterDialog } = await loadCode(import('../casting/character-dialog.js'));
  await showCharacterDialog(store, art.drawing as Character, store.state.gallery.actor);
}

/** Brings one tab of the gallery into sight. With an actor, to choose its drawing. */
export function showGallery(store: WorkshopStore, tab: GalleryTab, actor?: string): void {
  store.showPane('files');
  store.update({ gallery: { tab, query: '', actor } });
  store.focus('#gallery');
}

/** Offers others in the place of the drawing that a name took. */
export function changeArt(store: WorkshopStore, { role, name, line }: UsedArt): void {
  if (role === 'actor') return showGallery(store, 'actors', name);
  if (role === 'thing') return store.edit(line);
  store.story.goTo(line);
  showGallery(store, 'backgrounds');
}
