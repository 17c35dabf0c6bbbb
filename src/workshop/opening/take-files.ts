import { addFiles, offerFiles } from '../files/requests.js';
import type { WorkshopStore } from '../store.js';
import { openTool } from '../tools/open-tool.js';
import { words } from '../words/say.js';
import { openMany } from './open-many.js';
import { isStoryFile, readStoryFile } from './read-story.js';

async function take(store: WorkshopStore, files: File[]): Promise<void> {
  const stories = files.filter(isStoryFile);
  const media = files.filter((file) => !stories.includes(file));
  const before = store.state.story;
  const failures: unknown[] = await openMany(
    store,
    stories.map((file) => ({ name: file.name, read: () => readStoryFile(file) })),
  );
  const { story } = store.state;
  if (story) {
    const { paths, failures: refused } = await addFiles(store, media);
    failures.push(...refused);
    // Files that came with their guion need no question.
    if (story === before && paths.length) await offerFiles(store, paths);
  } else if (stories.length > 1) failures.push(...media.map(({ name }) => words.error('whoseFile', name)));
  else if (media.length && !stories.length) failures.push(words.error('needsStory'));
  if (failures.length) throw new AggregateError(failures);
}

/** Whatever was dropped or picked: stories are opened, pictures and sounds join the open one, and a tool gets its own. */
export async function takeFiles(store: WorkshopStore, files: File[]): Promise<void> {
  const toolOf = (file: File): unknown => store.tools.find((row) => row.takesFile?.(file));
  await store.attempt(() =>
    take(
      store,
      files.filter((file) => !toolOf(file)),
    ),
  );
  for (const row of store.tools) {
    const own = files.filter((file) => toolOf(file) === row);
    if (own.length) await openTool(store, row, { files: own });
  }
}
