import { blobUrl } from '../../files/unpack.js';
import { confirm } from '../confirm.js';
import {
  deleteDraft,
  isNewer,
  listDrafts,
  newDraft,
  readCover,
  readDraft,
  writeDraft,
} from '../drafts/database.js';
import { copyLibraryStory, type LibraryStory } from '../gallery/library.js';
import type { ListedDraft } from '../state.js';
import type { WorkshopStore } from '../store.js';
import { analyse } from '../story/analysis.js';
import { summaryOf } from '../story/summary.js';
import type { StorySource } from './read-story.js';
import { withNewId } from './templates.js';

/** Reads the first screen's list again. */
export async function loadDrafts(store: WorkshopStore): Promise<void> {
  const listed = async (draft: ListedDraft): Promise<ListedDraft> => {
    const cover = isNewer(draft) ? undefined : await readCover(draft);
    return { ...draft, coverUrl: cover && blobUrl(cover as BlobPart, draft.cover!) };
  };
  try {
    const drafts = await Promise.all((await listDrafts()).map(listed));
    for (const { coverUrl } of store.state.drafts) if (coverUrl) URL.revokeObjectURL(coverUrl);
    store.update({ drafts, hasStorage: true });
  } catch {
    store.update({ hasStorage: false });
  }
}

/** Whether the open story may go: it is kept, or its author agrees to lose it. */
async function mayLeave(store: WorkshopStore): Promise<boolean> {
  const { say } = store;
  // The analysis gives the draft its title, which it can do without.
  await store.state.story?.analysed().catch(() => {});
  await store.until(({ saveStatus }) => saveStatus !== 'saving');
  return store.state.saveStatus === 'saved' || confirm(store, say('failed'), say('notKept'), say('leave'));
}

/** Goes to the first screen, and says whether it did. */
export async function goHome(store: WorkshopStore): Promise<boolean> {
  if (!(await mayLeave(store))) return false;
  await loadDrafts(store);
  store.setStory();
  return true;
}

export async function openDraft(store: WorkshopStore, id: string): Promise<void> {
  if (await mayLeave(store)) store.setStory(await readDraft(id));
}

/** Makes a new draft and opens it, and says whether it did. */
export async function startStory(store: WorkshopStore, { text, name, files }: StorySource): Promise<boolean> {
  if (!(await mayLeave(store))) return false;
  store.setStory({ draft: newDraft(text, name), files });
  return true;
}

export async function startFromLibrary(store: WorkshopStore, story: LibraryStory): Promise<void> {
  const source = await copyLibraryStory(story, store.language);
  await startStory(store, { ...source, text: withNewId(source.text) });
}

/** Makes a new draft without opening it. */
export async function addDraft({ text, name, files }: StorySource): Promise<void> {
  const analysis = await analyse(text, files, 'es');
  await writeDraft({ ...newDraft(text, name), ...summaryOf(analysis, files, name) }, files, new Map());
}

export async function removeDraft(store: WorkshopStore, id: string, title: string): Promise<void> {
  const { say } = store;
  if (!(await confirm(store, say('deleteNamed', title), say('deleteWarning'), say('delete')))) return;
  await deleteDraft(id);
  await loadDrafts(store);
}

/** Runs a job that opens stories, unless one is running: a double click must not start two. */
export async function whileOpening(store: WorkshopStore, job: () => Promise<unknown>): Promise<void> {
  if (store.state.isOpening) return;
  store.update({ isOpening: true });
  await store.attempt(job);
  store.update({ isOpening: false });
}
