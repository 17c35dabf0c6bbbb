import { readLibrary, readLibraryFiles } from '../gallery/library.js';
import { isMissingFile } from '../gallery/missing-files.js';
import { retryLibrary } from '../gallery/requests.js';
import type { Library } from '../state.js';
import { Controller } from './controller.js';

/** Reads the library that the `gallery` attribute names: its index at once, and its files when they are needed. */
export class LibraryLoader extends Controller {
  /** The state that a download is under way for. */
  #loadingFor?: Library;

  protected override connected(signal: AbortSignal): void {
    addEventListener('online', () => retryLibrary(this.store), { signal });
  }

  hostUpdated(): void {
    const { store } = this;
    const folder = (this.host as { gallery?: string }).gallery;
    if (this.hasChanged('folder', folder))
      store.update({
        library: folder ? { status: 'loading', stories: [] } : { status: 'ready', stories: [], files: [] },
      });
    // Each new screen or pane is a reason to try again.
    if (this.hasChanged('place', store.state.story, store.pane)) retryLibrary(store);
    const { library, story } = store.state;
    const needsFiles = store.pane === 'files' || !!story?.analysis?.diagnostics.some(isMissingFile);
    const isDue =
      library.status === 'loading' || (library.status === 'ready' && needsFiles && !library.files);
    if (folder && isDue && library !== this.#loadingFor) void this.#load(folder, library, needsFiles);
  }

  async #load(folder: string, before: Library, needsFiles: boolean): Promise<void> {
    this.#loadingFor = before;
    let library: Library;
    try {
      const stories = before.stories.length ? before.stories : await readLibrary(folder);
      const read = needsFiles ? await readLibraryFiles(stories) : undefined;
      library = { status: read?.isWhole === false ? 'failed' : 'ready', stories, files: read?.files };
    } catch {
      library = { ...before, status: 'failed' };
    }
    if (this.store.state.library === before) this.store.update({ library });
  }
}
