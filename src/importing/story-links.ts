// A text that holds stories' links: the file that `cuento pack --as link` saves, or a chat that was exported.
import type { Diagnostic } from '../model/diagnostic.js';
import { BadLink } from '../sharing/fragment.js';
import { readStoryLink } from '../sharing/story-link.js';
import type { ImportedStory, Say } from './imported.js';
import { refusal } from './refusal.js';

/** A link that cannot be read stops no other, and is a warning of the first story. */
export function storiesInLinks(text: string, name: string, most: number, say: Say): ImportedStory[] {
  const links = [...new Set(text.match(/#cuento\.[\w.%-]*[\w%-]/g))];
  if (links.length > most) throw refusal('too-many', most);
  const stories: ImportedStory[] = [];
  const unread: number[] = [];
  links.forEach((link, at) => {
    try {
      stories.push({ text: readStoryLink(link), name, files: new Map(), warnings: [] });
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      unread.push(at + 1);
    }
  });
  if (!stories[0]) throw refusal('bad-link', 1);
  stories[0].warnings = unread.map((number): Diagnostic => ({
    severity: 'warning',
    code: 'not-imported',
    line: 1,
    column: 1,
    message: say('bad-link', number),
  }));
  return stories;
}
