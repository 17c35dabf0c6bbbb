import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { moodFileNames } from '../art/mood-files.js';
import { inspectGuion, type Inspection } from '../authoring/inspect.js';
import { picksFiles, usedFiles, type FileUse, type StoryFiles } from '../authoring/used-files.js';
import { foldersFor } from '../files/folders.js';
import { fileNameOf } from '../files/sorting.js';
import { openZip } from '../files/zip.js';
import { readTranslation } from '../guion/translation.js';
import { fault, StoryFault } from '../model/diagnostic.js';
import { MAX_ZIP_BYTES } from '../model/limits.js';
import { MOODS } from '../model/mood.js';
import { findGuiones, isMainGuion, readUpTo } from './disk.js';
import { FolderListings, type Listing } from './folder-listings.js';
import { Refusal } from './messages.js';

export interface OpenedStory {
  /** The guion or the zip, as its user would write it. */
  file: string;
  /** The guion's whole path, with `/`, through the zip if it is in one. */
  path: string;
  /** The guion's file name. */
  name: string;
  guion: Uint8Array;
  inspection: Inspection;
  files: StoryFiles;
}

/** Where the guion names a file, and where that file is. */
export const useOf = ({ inspection, files, name }: OpenedStory, written?: string): FileUse | undefined =>
  usedFiles(inspection, [...files.keys()], name).find((use) => use.name === written);

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export interface OpenOptions {
  listings?: FolderListings;
  /** Other guiones lie beside it, so only the files that it may name count as its own. */
  sharesFolder?: boolean;
}

/** The sounds that the lists of `@voces` name, which may lie in folders that the guion never mentions. */
function recordingNames(folder: string, { story }: Inspection, guionName: string): string[] {
  return (story.voices ?? [])
    .flatMap(({ file }) => foldersFor(guionName, story.folder).map((inside) => join(folder, inside, file)))
    .filter((list) => existsSync(list) && statSync(list).isFile())
    .flatMap((list) => [...readTranslation(readUpTo(list)).pairs.values()]);
}

/** The files beside a guion, and in the folders where its story may look. A guion may lie in a huge folder. */
function pathsBeside(file: string, inspection: Inspection, options: OpenOptions): string[] {
  const { listings = new FolderListings(), sharesFolder } = options;
  const { story, files } = inspection;
  const [folder, own] = [dirname(file), basename(file)];
  const named = [...files.map(({ name }) => name), ...recordingNames(folder, inspection, own)];
  const written = [`${story.folder ?? ''}/`, ...named].map((name) => name.split(/[/\\]/).slice(0, -1));
  const ownFolder = own.replace(/\.\w+$/, '');
  const outer = new Set(written.filter(([first]) => first === '..').map((parts) => parts.join('/')));
  const needsAll = picksFiles(inspection) || story.voices?.length;
  const moods = [...story.actors.values()].flatMap((actor) =>
    MOODS.flatMap((mood) => moodFileNames(actor, mood)),
  );
  const names = [...usedFiles(inspection, [], own).map(({ name }) => name), ...moods];
  const pick = (listing: Listing): string[] =>
    sharesFolder
      ? [...(needsAll ? listing.media : []), ...names.flatMap((name) => listing.named(name))]
      : listing.paths;
  const inner = [
    ...listings.in(folder, ['images', 'imagenes', ...written.flat()]).flatMap(pick),
    ...listings
      .in(folder, [ownFolder])
      .slice(1)
      .flatMap(({ paths }) => paths),
  ];
  return [
    ...[...new Set(inner)].filter((path) => path !== own).sort(),
    ...[...outer].flatMap((way) =>
      pick(listings.in(join(folder, way), [])[0]!).map((path) => `${way}/${path}`),
    ),
  ];
}

async function openPacked(file: string, path: string): Promise<OpenedStory> {
  try {
    if (statSync(file).size > 2 * MAX_ZIP_BYTES) throw fault('limit.zip-size', 1);
    const { guion, name, files } = await openZip(readFileSync(file));
    const inner = `${path.replace(/\.zip$/i, '')}/${name}`;
    return { file, path: inner, name: fileNameOf(name), guion, files, inspection: await inspectGuion(guion) };
  } catch (error) {
    if (!(error instanceof StoryFault)) throw error;
    const guion = new Uint8Array();
    const inspection = { ...(await inspectGuion(guion)), problems: [error.problem] };
    return { file, path, name: basename(file), guion, files: new Map(), inspection };
  }
}

/** The one guion of a folder. */
function guionIn(folder: string): string {
  const all = findGuiones(folder);
  const main = all.find((path) => isMainGuion(path) && resolve(dirname(path)) === resolve(folder));
  if (!main && all.length > 1) throw new Refusal('many-guiones', folder, all[0]!);
  return main ?? all[0]!;
}

/** Reads a guion, a folder that holds one, or a zip. Faults in it are among the inspection's problems. */
export async function openStory(given: string, options: OpenOptions = {}): Promise<OpenedStory> {
  const file = statSync(given).isDirectory() ? guionIn(given) : given;
  const path = resolve(file).replaceAll(sep, '/');
  if (isZip(file)) return openPacked(file, path);
  const guion = readUpTo(file);
  const inspection = await inspectGuion(guion);
  let paths: string[] | undefined;
  return {
    file,
    path,
    name: basename(file),
    guion,
    inspection,
    files: {
      keys: () => (paths ??= pathsBeside(file, inspection, options)),
      get: (name) => readFileSync(join(dirname(file), name)),
    },
  };
}
