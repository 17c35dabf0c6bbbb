import { existsSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { usedFiles } from '../authoring/used-files.js';
import { translatedBlurbs } from '../files/blurbs.js';
import { titleFromPath } from '../files/folders.js';
import { encodePath } from '../files/locator.js';
import { folderOf, isReadme, isTextFile } from '../files/sorting.js';
import { readTranslation } from '../guion/translation.js';
import { explain } from '../i18n/diagnostics/explain.js';
import { isError } from '../model/diagnostic.js';
import { endingsOf } from '../model/endings.js';
import { isMedia } from '../model/media-types.js';
import { isWebAddress } from '../model/names.js';
import { plainText } from '../model/words.js';
import { isGuion, listFiles, needFolder } from './disk.js';
import { FolderListings } from './folder-listings.js';
import {
  doubtfulFields,
  INDEX_VERSION,
  mergeEntry,
  readIndex,
  type Index,
  type IndexEntry,
} from './index-file.js';
import { isZip, openStory, useOf, type OpenedStory, type OpenOptions } from './open-story.js';
import { messagesIn, type Messages } from './messages.js';

export interface IndexOptions {
  messages?: Messages;
  /** Hears of each story that is listed but faulty. */
  warn?(message: string): void;
  /** Starts afresh if the folder's index.json cannot be understood. */
  force?: boolean;
  /** Links that lead out of this real path are not followed. */
  within?: string;
  /** A folder inside it to leave out. */
  skipped?: string;
}

function toPath(src: string): string {
  try {
    return posix.normalize(decodeURIComponent(src.replace(/[?#].*/, '')));
  } catch {
    return src;
  }
}

/** The path, from the index's folder, of an address that stays inside it. */
export const localPath = (address: string): string | undefined =>
  !address || /^(\w+:|\/|\.\.\/)/.test(address) ? undefined : toPath(address);

async function translationsOf(opened: OpenedStory): Promise<IndexEntry['translations']> {
  const blurbs = await translatedBlurbs(opened.inspection.story, async ({ file }) => {
    const path = useOf(opened, file)?.path;
    const bytes = path && (await opened.files.get(path));
    return bytes ? readTranslation(bytes).pairs : undefined;
  });
  return blurbs.size ? Object.fromEntries(blurbs) : undefined;
}

/** What the guion says of its story, and what stands in where it says nothing. */
async function describe(path: string, opened: OpenedStory): Promise<[IndexEntry, Partial<IndexEntry>]> {
  const { inspection, name } = opened;
  const { story } = inspection;
  // A zip's files are inside it, where no address reaches them.
  const paths = isZip(path) ? undefined : [...opened.files.keys()];
  const uses = usedFiles(inspection, paths ?? [], name);
  const used = new Set(uses.map(({ path }) => path));
  const pictureAt = (picture?: string): string | undefined => {
    if (!picture || isWebAddress(picture)) return picture;
    const found = uses.find(({ name, kind }) => name === picture && kind === 'image')?.path;
    return found && encodePath(posix.normalize(folderOf(path) + found));
  };
  const firstBackground = [...story.scenes.values()].find(({ background }) => background)?.background;
  const fresh: IndexEntry = {
    src: encodePath(path),
    id: story.id,
    title: plainText(story.title),
    author: plainText(story.author),
    synopsis: plainText(story.synopsis),
    cover: pictureAt(story.cover),
    age: story.age,
    language: story.language,
    translations: await translationsOf(opened),
    endings: endingsOf(story).size,
    files: isWebAddress(story.folder ?? '')
      ? undefined
      : paths?.filter((file) => isMedia(file) || used.has(file)),
  };
  return [fresh, { title: titleFromPath(opened.path), cover: pictureAt(firstBackground), language: 'es' }];
}

/** The folders that hold more than one text file. */
function sharedFolders(paths: string[]): Set<string> {
  const seen = new Set<string>();
  const folders = paths.filter((path) => isTextFile(path) && !isReadme(path)).map(folderOf);
  return new Set(folders.filter((folder) => seen.size === seen.add(folder).size));
}

const openIfStory = async (file: string, options: OpenOptions): Promise<OpenedStory | undefined> =>
  isZip(file) || isGuion(file) ? openStory(file, options) : undefined;

/** The library's index of a folder: its stories in the order that its index.json has them, then the new ones. */
export async function indexFolder(folder: string, options: IndexOptions = {}): Promise<Index> {
  const { messages = messagesIn(), warn, force, within, skipped } = options;
  needFolder(folder);
  const all = listFiles(folder, { within, enters: (path) => path !== skipped });
  const previous = all.includes('index.json') ? readIndex(join(folder, 'index.json'), force) : undefined;
  const entries = new Map<string, IndexEntry>();
  const keyOf = (src: string): string => (/^(\w+:|\/)|\?/.test(src) ? src : toPath(src));
  for (const entry of previous?.stories ?? []) {
    const path = localPath(entry.src);
    if (!path || existsSync(join(folder, path))) entries.set(keyOf(entry.src), entry);
  }

  const listed = entries.size;
  const owners = new Map<string, string>();
  const [listings, shared] = [new FolderListings(within), sharedFolders(all)];
  const changedAt = (path: string): number => statSync(join(folder, path)).mtimeMs;
  for (const path of all) {
    const sharesFolder = shared.has(folderOf(path));
    const opened = await openIfStory(join(folder, path), { listings, sharesFolder }).catch(
      (error: NodeJS.ErrnoException) => {
        // One file that is locked, or was deleted just now, must not hide the others.
        if (!error.syscall) throw error;
        warn?.(messages.say('system-error', error.message));
      },
    );
    if (!opened) continue;
    const { story, problems } = opened.inspection;
    const error = problems.find(isError);
    if (error?.reason === 'not-a-guion.zip-empty') continue;
    for (const { line, code, message } of error ? await explain([error], story, messages.lang) : []) {
      warn?.(messages.say('index.broken', path, line, code, message));
    }
    if (story.id && owners.has(story.id)) warn?.(messages.say('index.same-id', owners.get(story.id)!, path));
    else if (story.id) owners.set(story.id, path);
    const [fresh, defaults] = await describe(path, opened);
    const old = entries.get(path);
    // Where an old index cannot tell which of the two was edited, it was the one saved last.
    const doubtful = doubtfulFields(mergeEntry(fresh, defaults), old);
    const isGuionNewer = doubtful.length > 0 && changedAt(path) > changedAt('index.json');
    for (const name of isGuionNewer ? doubtful : [])
      warn?.(messages.say('index.replaced', path, name, `${old![name]}`));
    entries.set(path, mergeEntry(fresh, defaults, old, isGuionNewer ? [] : doubtful));
  }
  const stories = [...entries.values()];
  // New stories go last, those for the youngest readers first.
  const added = stories.splice(listed).sort((a, b) => (a.age ?? Infinity) - (b.age ?? Infinity) || 0);
  return { ...previous, version: INDEX_VERSION, stories: [...stories, ...added] };
}
