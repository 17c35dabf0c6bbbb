import { strToU8 } from 'fflate';
import { ART_FOLDER } from '../art/paths.js';
import { titleFromPath } from '../files/folders.js';
import { fileNameOf } from '../files/sorting.js';
import { zipPieces } from '../files/write-zip.js';
import { writeDirective } from '../guion/write.js';
import { fault } from '../model/diagnostic.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../model/limits.js';
import type { PreparedStory } from './prepared-story.js';

/** The guion with the id that the story was prepared with, in place of any that it had. */
function guionWithId({ text, id, inspection: { story, sources, rawLines } }: PreparedStory): string {
  if (story.id === id) return text;
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const own = new Set(sources.flatMap(({ directive, line }) => (directive === 'id' ? line - 1 : [])));
  const rest = own.size ? rawLines.filter((_, at) => !own.has(at)).join(lineEnd) : text;
  return writeDirective('id', id) + lineEnd + rest;
}

/** A story's zip, in pieces. Throws a `StoryFault` for one that a player would refuse for its size. */
export async function storyZip(
  story: PreparedStory,
  art = new Map<string, Uint8Array>(),
): Promise<Iterable<Uint8Array>> {
  if (story.paths.length + art.size >= MAX_ZIP_FILES) throw fault('limit.zip-files', 1);
  const contents = new Map([...art].map(([path, bytes]) => [ART_FOLDER + path, bytes]));
  // Only a .txt is looked for inside a zip.
  contents.set(
    `${fileNameOf(story.name)
      .normalize()
      .replace(/\.\w+$/, '')}.txt`,
    strToU8(guionWithId(story)),
  );
  let size = [...contents.values()].reduce((sum, { length }) => sum + length, 0);
  for (const path of story.paths) {
    const bytes = await story.files.get(path);
    if ((size += bytes?.length ?? 0) > MAX_ZIP_BYTES) throw fault('limit.zip-size', 1);
    if (bytes) contents.set(path.normalize(), bytes);
  }
  const folder = titleFromPath(story.name).replace(/^\.+/, '') || 'cuento';
  return zipPieces([...contents].map(([path, bytes]) => [`${folder}/${path}`, bytes]));
}
