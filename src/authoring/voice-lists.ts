import type { fileMatcher } from '../files/match.js';
import { readTranslation } from '../guion/translation.js';
import type { Story } from '../model/story.js';
import type { StoryFiles } from './used-files.js';

/** A pair of one of `@voces`' lists. */
export interface RecordingUse {
  language: string;
  /** The list's name in the guion, and its path. */
  list: { name: string; path: string };
  key: string;
  /** The sound's name in the list, and its path if it is there. */
  name: string;
  path?: string;
}

/** Recordings are named in the lists, and not in the guion. */
export async function recordingUses(
  { voices = [] }: Story,
  files: StoryFiles,
  match: ReturnType<typeof fileMatcher>,
): Promise<RecordingUse[]> {
  const uses: RecordingUse[] = [];
  for (const { language, file } of voices) {
    const path = match(file, 'translation');
    const bytes = path && (await files.get(path));
    if (!bytes) continue;
    for (const [key, name] of readTranslation(bytes).pairs)
      uses.push({ language, list: { name: file, path }, key, name, path: match(name, 'sound') });
  }
  return uses;
}
