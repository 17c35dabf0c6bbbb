import type { WorkshopStore } from '../store.js';
import { FileError } from '../words/errors.js';
import type { StorySource } from './read-story.js';
import { addDraft, goHome, startStory } from './requests.js';

/** A file or a link that may hold a story. */
export interface Candidate {
  name: string;
  read(): Promise<StorySource>;
}

/**
 * One story is opened, and several join the list of drafts. They are read one by one, so that thirty zips
 * are never in memory together. Gives the failures, which stop no other.
 */
export async function openMany(store: WorkshopStore, candidates: Candidate[]): Promise<FileError[]> {
  const failures: FileError[] = [];
  for (const { name, read } of candidates) {
    try {
      const source = await read();
      await (candidates.length > 1 ? addDraft(source) : startStory(store, source));
    } catch (error) {
      failures.push(new FileError(name, error));
    }
  }
  const added = candidates.length - failures.length;
  if (candidates.length > 1 && added && (await goHome(store)))
    store.notify({ text: store.say('openedMany', added) });
  return failures;
}
