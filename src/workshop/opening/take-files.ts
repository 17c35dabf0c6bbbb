import { fileNameOf, isClutter } from '../../files/sorting.js';
import { isStoryFileName } from '../../importing/import-file.js';
import { isHeic, isMedia } from '../../model/media-types.js';
import { addFiles, offerFiles } from '../files/requests.js';
import type { WorkshopStore } from '../store.js';
import { openTool } from '../tools/open-tool.js';
import { words } from '../words/say.js';
import { openMany, tellOutcome } from './open-many.js';
import { readStoryFile } from './read-story.js';

async function take(store: WorkshopStore, files: File[]): Promise<void> {
  const before = store.state.story;
  // On the first screen any other file is meant as a story, and the importer says what it is instead.
  const isStory = ({ name }: File): boolean =>
    isStoryFileName(name) || !(before || isMedia(name) || isHeic(name));
  const [stories, media] = [files.filter(isStory), files.filter((file) => !isStory(file))];
  const candidates = stories.map((file) => ({
    name: file.name,
    read: () => readStoryFile(file, store.language, media),
  }));
  const { listed, failures } = await openMany(store, candidates);
  const { story } = store.state;
  if (story && !listed) {
    const isNew = story !== before;
    // An importer may have taken some of them already.
    const taken = new Set(isNew ? [...story.files.keys()].map(fileNameOf) : []);
    const added = await addFiles(
      store,
      media.filter(({ name }) => !taken.has(name)),
    );
    failures.push(...added.failures);
    // Files that came with their guion need no question.
    if (!isNew && added.paths.length) await offerFiles(store, added.paths);
  } else if (listed) failures.push(...media.map(({ name }) => words.error('whoseFile', name)));
  else if (!stories.length) failures.push(words.error('needsStory'));
  await tellOutcome(store, { listed, failures });
}

async function toolOf({ tools }: WorkshopStore, file: File): Promise<unknown> {
  for (const row of tools) if (await row.takesFile?.(file)) return row;
}

/** Whatever was dropped or picked: stories are opened, pictures and sounds join the open one, and a tool gets its own. */
export async function takeFiles(store: WorkshopStore, all: File[]): Promise<void> {
  const files = all.length > 1 ? all.filter(({ name }) => !isClutter(name)) : all;
  store.update({ isOpening: true });
  const takers = await Promise.all(files.map((file) => toolOf(store, file)));
  const others = files.filter((_, at) => !takers[at]);
  if (others.length) await store.attempt(() => take(store, others));
  store.update({ isOpening: false });
  for (const row of store.tools) {
    const own = files.filter((_, at) => takers[at] === row);
    if (own.length) await openTool(store, row, { files: own });
  }
}
