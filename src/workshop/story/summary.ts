import { titleFromPath } from '../../files/folders.js';
import { fileMatcher } from '../../files/match.js';
import { firstBackground } from '../../files/pictures.js';
import { plainText } from '../../model/words.js';
import type { DraftSummary, Files } from '../drafts/database.js';
import type { Analysis } from './analysis.js';

/** What the first screen shows of a story. `name` is the path of the file that it was opened from. */
export function summaryOf({ story, pictures }: Analysis, files: Files, name = ''): DraftSummary {
  const match = fileMatcher(files.keys(), { folder: story.folder });
  const [opening] = pictures.backgrounds.values();
  const cast = pictures.art.filter(({ role }) => role === 'actor').slice(0, 2);
  return {
    title: plainText(story.title) ?? titleFromPath(name),
    author: plainText(story.author),
    cover: match(story.cover ?? firstBackground(story) ?? '', 'image'),
    art: [opening?.art ?? '', ...cast.map(({ path }) => path)],
  };
}
