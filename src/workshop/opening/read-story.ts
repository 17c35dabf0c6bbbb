import type { StoryFiles } from '../../authoring/used-files.js';
import { splitLines } from '../../guion/source.js';
import { importFile, ImportRefusal, refuseIfHuge } from '../../importing/import-file.js';
import type { Diagnostic } from '../../model/diagnostic.js';
import type { Files } from '../drafts/database.js';
import { bytesOf } from '../runtime.js';
import { WorkshopError, type Language } from '../words/define.js';

/** What a new draft is made from. */
export interface StorySource {
  text: string;
  name?: string;
  files: Files;
  /** What an importer could not carry over. */
  warnings?: Diagnostic[];
}

function inPlainWords(error: unknown): never {
  throw error instanceof ImportRefusal ? new WorkshopError(() => error.message) : error;
}

/** The stories in a file: one, but for a library. Any other file throws, and is named for what it is. */
export async function readStories(
  bytes: Uint8Array,
  name: string,
  lang: Language,
  beside?: StoryFiles,
): Promise<StorySource[]> {
  const stories = await importFile(bytes, { name, lang, beside }).catch(inPlainWords);
  // With the editor's line ends, so that both count lines alike.
  return stories.map((story) => ({ ...story, text: splitLines(story.text).join('\n') }));
}

/** `others` came with it, and may be a Twine story's pictures. */
export async function readStoryFile(file: File, lang: Language, others: File[]): Promise<StorySource[]> {
  try {
    refuseIfHuge(file.size, lang);
  } catch (error) {
    inPlainWords(error);
  }
  const byName = new Map(others.map((other) => [other.name, other]));
  const beside: StoryFiles = {
    keys: () => byName.keys(),
    get: (name) => (byName.has(name) ? bytesOf(byName.get(name)!) : undefined),
  };
  return readStories(await bytesOf(file), file.name, lang, beside);
}
