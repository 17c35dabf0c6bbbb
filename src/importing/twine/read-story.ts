// extwee takes a Twee file or a published page apart into passages.
import { parseTwee, parseTwine2HTML, type Story } from 'extwee';
import { splitLines } from '../../guion/source.js';
import { MAX_GUION_BYTES } from '../../model/limits.js';
import { refusal } from '../refusal.js';

/** extwee compares each passage with every other. */
const MAX_PASSAGES = 5000;
const MAX_STORIES = 200;

export interface Passage {
  name: string;
  tags: string[];
  text: string;
}

export interface TwineStory {
  title?: string;
  format: string;
  start: string;
  passages: Passage[];
  /** Passages that were left out because an earlier one has their name. */
  repeated: string[];
  hasScript: boolean;
  hasStyle: boolean;
}

/** extwee writes its complaints to the console, in English. The one that matters is kept. */
function read(parse: (text: string) => Story, text: string, passageStart: RegExp): TwineStory {
  if (text.split(passageStart, MAX_PASSAGES + 2).length > MAX_PASSAGES + 1) throw refusal('twine.passages');
  if (text.replace(/;base64,[\w+/=\s]+/g, '').length > MAX_GUION_BYTES) throw refusal('twine.long');
  const { warn, info } = console;
  const repeated: string[] = [];
  console.warn = console.info = (message: string) =>
    repeated.push(...(/"(.*)" already exists/s.exec(message)?.slice(1) ?? []));
  try {
    const story = parse(text);
    return {
      title: story.name === 'Untitled Story' ? undefined : story.name,
      format: story.format,
      start: story.start,
      passages: story.passages.map(({ name, tags, text }) => ({
        name,
        tags,
        text: splitLines(text).join('\n'),
      })),
      repeated,
      hasScript: !!story.storyJavaScript.trim(),
      hasStyle: !!story.storyStylesheet.trim(),
    };
  } catch {
    throw refusal('twine.broken');
  } finally {
    Object.assign(console, { warn, info });
  }
}

export function readTwee(text: string): TwineStory {
  const lines = splitLines(text);
  const from = lines.findIndex((line) => line.startsWith('::'));
  // extwee needs a line under each header, even an empty passage's.
  const spaced = lines.slice(from).map((line) => (line.startsWith('::') ? `${line}\n` : line));
  return read(parseTwee, spaced.join('\n'), /^::/m);
}

/** Each story of a page: an archive of Twine's holds many. Only the data is read, never the page's code. */
export function readTwinePage(page: string): TwineStory[] {
  const stories: TwineStory[] = [];
  for (const part of page.split('</tw-storydata>').slice(0, -1)) {
    // The format's own code may mention the tag, before the data.
    const start = part.lastIndexOf('<tw-storydata ', part.indexOf('<tw-passagedata '));
    if (start >= 0)
      stories.push(read(parseTwine2HTML, `${part.slice(start)}</tw-storydata>`, /<tw-passagedata/));
    if (stories.length > MAX_STORIES) throw refusal('too-many', MAX_STORIES);
  }
  if (!stories.length) throw refusal('twine.broken');
  return stories;
}
