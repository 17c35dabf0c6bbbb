import { strToU8, zipSync, type Zippable } from 'fflate';
import { hash } from '../engine/random.js';
import { titleFromPath } from '../files/folders.js';
import { fileNameOf } from '../files/sorting.js';
import { decodeText, type Input } from '../guion/decode.js';
import { fault, isError, StoryFault } from '../model/diagnostic.js';
import { MAX_ZIP_BYTES, MAX_ZIP_FILES } from '../model/limits.js';
import { isCompressed } from '../model/media-types.js';
import type { Story } from '../model/story.js';
import { plainText } from '../model/words.js';
import { manifestOf } from './scorm-manifest.js';
import { inspectGuion, type Inspection } from './inspect.js';
import { inlineScript, pageOf, playerWith } from './page.js';
import { slugOf } from './slug.js';
import { neededPaths, type StoryFiles } from './used-files.js';

export const PACK_FORMATS = ['zip', 'html', 'scorm'] as const;
export type PackFormat = (typeof PACK_FORMATS)[number];

export interface PackOptions {
  as: PackFormat;
  guion: Input;
  /** The guion's path, which names a story that has no title. */
  name?: string;
  files?: StoryFiles;
  /** The text of `cuento-all.js`, for `html` and `scorm`, and of `cuento-scorm.js`, for `scorm`. */
  scripts?: { player?: string; bridge?: string };
}

export interface Packed {
  bytes: Uint8Array;
  /** A name to save it under, and its media type. */
  fileName: string;
  type: string;
  /** The id given to the packed copy of a guion that had none. */
  addedId?: string;
}

/** A fixed date, so that the same story always packs to the same bytes. */
const MODIFIED = new Date(2020, 0, 1);

function zipOf(files: Iterable<[string, Uint8Array]>): Uint8Array {
  const entries = [...files].map(([path, bytes]) => {
    return [path, [bytes, { level: isCompressed(path) ? 0 : 9 }]];
  });
  return zipSync(Object.fromEntries(entries) as Zippable, { mtime: MODIFIED });
}

/** The same after most edits, so that readers' saves outlive them. */
function idFor({ author, scenes }: Story, title: string): string {
  const [opening] = scenes.values();
  return `${slugOf(title)}-${hash(JSON.stringify([title, author, opening?.name, opening?.background])).toString(36)}`;
}

/** Only the files that the story uses: whatever else lies in an author's folder is private. */
async function gather(
  inspection: Inspection,
  files: StoryFiles,
  name: string,
): Promise<Map<string, Uint8Array>> {
  const used = neededPaths(inspection, [...files.keys()], name);
  if (used.length >= MAX_ZIP_FILES) throw fault('limit.zip-files', 1);

  const gathered = new Map<string, Uint8Array>();
  let size = 0;
  for (const path of used) {
    const bytes = await files.get(path);
    if ((size += bytes?.length ?? 0) > MAX_ZIP_BYTES) throw fault('limit.zip-size', 1);
    if (bytes) gathered.set(path.normalize(), bytes);
  }
  return gathered;
}

function script(text: string | undefined, name: string): string {
  if (!text) throw new TypeError(`packStory needs scripts.${name} for this format`);
  return text;
}

/** Makes a story one file. Throws a `StoryFault` for a guion with an error, or a story past a zip's limits. */
export async function packStory(options: PackOptions): Promise<Packed> {
  const { as, guion, name = 'guion.txt', files = new Map(), scripts = {} } = options;
  const inspection = await inspectGuion(guion);
  const { story, problems } = inspection;
  const error = problems.find(isError);
  if (error) throw new StoryFault(error);

  const title = plainText(story.title) ?? (titleFromPath(name) || 'Cuento');
  const id = story.id ?? idFor(story, title);
  const addedId = story.id ? undefined : id;
  const text = decodeText(guion).replace(/^\ufeff/, '');
  const heading = addedId ? `@id ${id}${text.includes('\r\n') ? '\r\n' : '\n'}` : '';
  const guionName = fileNameOf(name).normalize();
  const contents = await gather(inspection, files, guionName);
  // Only a .txt is looked for inside a zip.
  contents.set(`${guionName.replace(/\.\w+$/, '')}.txt`, strToU8(heading + text));
  const folder = titleFromPath(name).replace(/^\.+/, '') || 'cuento';
  const zip = zipOf([...contents].map(([path, bytes]) => [`${folder}/${path}`, bytes]));

  const slug = slugOf(title);
  if (as === 'zip') return { bytes: zip, fileName: `${slug}.zip`, type: 'application/zip', addedId };
  const page = (body: string): Uint8Array => strToU8(pageOf(title, story.language ?? 'es', body));
  const player = script(scripts.player, 'player');
  if (as === 'html') {
    const bytes = page(`${playerWith(zip)}\n${inlineScript(player)}`);
    return { bytes, fileName: `${slug}.html`, type: 'text/html', addedId };
  }

  // The bridge comes first, so that it hears the player's first event.
  const tags = '<script src="cuento-scorm.js"></script>\n<script src="cuento-all.js"></script>';
  const course = new Map([
    ['index.html', page(`${playerWith(zip, 'storage="none"')}\n${tags}`)],
    // The mark outranks whatever charset an LMS's server declares.
    ['cuento-scorm.js', strToU8(`\ufeff${script(scripts.bridge, 'bridge')}`)],
    ['cuento-all.js', strToU8(`\ufeff${player}`)],
  ]);
  course.set('imsmanifest.xml', strToU8(manifestOf({ id, title, files: [...course.keys()] })));
  return { bytes: zipOf(course), fileName: `${slug}-scorm.zip`, type: 'application/zip', addedId };
}
