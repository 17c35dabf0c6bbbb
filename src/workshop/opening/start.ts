import { copyLibraryStory, type LibraryStory } from '../gallery/library.js';
import type { WorkshopStore } from '../store.js';
import { startStory } from './requests.js';
import { fillTemplate, newStoryId, type Template } from './templates.js';

export async function startFromTemplate(store: WorkshopStore, template: Template): Promise<void> {
  if (template.art.length) await store.until(({ library }) => library.status !== 'loading');
  const source = await fillTemplate(template, store.language, store.state.library.stories);
  await startStory(store, source);
  if (source.files.size < template.art.length) store.notify({ text: store.say('noArt') });
}

export async function startFromLibrary(store: WorkshopStore, story: LibraryStory): Promise<void> {
  const source = await copyLibraryStory(story);
  // With the original's id, the two would share their readers' saves and stars.
  await startStory(store, { ...source, text: source.text.replace(/^[ \t]*@id .*/im, `@id ${newStoryId()}`) });
}
