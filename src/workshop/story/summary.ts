import { titleFromPath } from '../../files/folders.js';
import { fileMatcher } from '../../files/match.js';
import { firstBackground } from '../../files/pictures.js';
import type { Story } from '../../model/story.js';
import { plainText } from '../../model/words.js';
import type { DraftSummary, Files } from '../drafts/database.js';

/** What the first screen shows of a story. `name` is the path of the file that it was opened from. */
export function summaryOf(story: Story, files: Files, name = ''): DraftSummary {
  const match = fileMatcher(files.keys(), { folder: story.folder });
  return {
    title: plainText(story.title) ?? titleFromPath(name),
    cover: match(story.cover ?? firstBackground(story) ?? '', 'image'),
  };
}
