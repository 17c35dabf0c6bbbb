import { fault, StoryFault } from '../model/diagnostic.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../model/limits.js';
import { fileNameOf, folderOf, hasScene, isClutter, isReadme, isTextFile } from './sorting.js';
import { brokenZip, zipEntries, type ZipEntry } from './zip-entries.js';

export interface OpenedZip {
  guion: Uint8Array;
  /** The guion's path inside the zip. */
  name: string;
  /** The other files, by their path from the guion's folder. */
  files: Map<string, Uint8Array>;
}

/** The files that matter, by a tidy path. Every limit is tried before anything is unpacked. */
function listFiles(bytes: Uint8Array, limit: number): Map<string, ZipEntry> {
  const files = new Map<string, ZipEntry>();
  let [count, size, packedSize] = [0, 0, 0];
  for (const entry of zipEntries(bytes)) {
    const parts = entry.path.split(/[/\\]/);
    const path = parts.filter((part) => part && part !== '.').join('/');
    // A path that climbs out with `..` counts as clutter too.
    if (!parts.at(-1) || isClutter(path)) continue;
    if (++count > MAX_ZIP_FILES) throw fault('limit.zip-files', 1);
    if ((size += entry.size) > limit) throw fault('limit.zip-size', 1);
    if ((packedSize += entry.packedSize) > bytes.length) throw brokenZip();
    files.set(path, entry);
  }
  return files;
}

const BYTES_A_BREATH = 8 * 1024 * 1024;

/** Every file of a zip. Throws a `StoryFault` for one that is damaged, or gives more than `limit` bytes. */
export async function unpackZip(bytes: Uint8Array, limit = MAX_ZIP_BYTES): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  let unpacked = 0;
  try {
    for (const [path, entry] of listFiles(bytes, limit)) {
      files.set(path, entry.unpack());
      if ((unpacked += entry.size) < BYTES_A_BREATH) continue;
      unpacked = 0;
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch (error) {
    throw error instanceof StoryFault ? error : brokenZip();
  }
  return files;
}

/** The likeliest guion: one with a scene, then one called guion.txt, then the nearest the top. */
function findGuion(files: Map<string, Uint8Array>): string {
  const ranked = [...files]
    .filter(([path]) => isTextFile(path) && !isReadme(path))
    .map(([path, bytes]) => {
      const isNamed = /^gui[oó]n\.txt$/i.test(fileNameOf(path));
      return { path, doubt: (hasScene(bytes) ? 0 : 1e6) + (isNamed ? 0 : 1e3) + path.split('/').length };
    })
    .sort((a, b) => a.doubt - b.doubt);
  const [best, second] = ranked;
  const isTie = best?.doubt === second?.doubt;
  if (!best || (isTie && best.doubt > 1e6)) throw fault('not-a-guion.zip-empty', 1);
  if (isTie) throw fault('not-a-guion.zip-several', 1, best.path, second!.path);
  return best.path;
}

export function storyInZip(all: Map<string, Uint8Array>): OpenedZip {
  if (all.has('word/document.xml') || all.has('content.xml')) throw fault('not-a-guion.word', 1);
  const name = findGuion(all);
  const folder = folderOf(name);
  const files = new Map<string, Uint8Array>();
  for (const [path, data] of all) {
    if (path !== name && path.startsWith(folder)) files.set(path.slice(folder.length), data);
  }
  return { guion: all.get(name)!, name, files };
}

/** Opens a story's zip. Throws a `StoryFault` for one that is damaged, too large or holds no story. */
export const openZip = async (bytes: Uint8Array): Promise<OpenedZip> => storyInZip(await unpackZip(bytes));
