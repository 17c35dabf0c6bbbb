// Opens whatever an author brings. The command and the workshop both call it.
import type { StoryFiles } from '../authoring/used-files.js';
import { isZip } from '../files/download.js';
import { folderOf, hasScene, isReadme, isTextFile } from '../files/sorting.js';
import { storyInZip, unpackZip } from '../files/zip.js';
import { decodeText } from '../guion/decode.js';
import { decodeGuion } from '../guion/other-formats.js';
import { explain } from '../i18n/diagnostics/explain.js';
import { StoryFault } from '../model/diagnostic.js';
import { MAX_ZIP_BYTES } from '../model/limits.js';
import { otherKind, otherZipKind } from './file-kind.js';
import type { ImportedStory, MessageKey, Say } from './imported.js';
import { fromOpenedZip, zipsInPage } from './packed-story.js';
import { ImportRefusal, refusal, sayIn } from './refusal.js';

export { ImportRefusal, type ImportedStory };

export interface ImportOptions {
  /** The file's name. */
  name: string;
  /** The language of warnings and refusals. */
  lang?: string;
  /** The files that came with it, where a Twine story's pictures may be. */
  beside?: StoryFiles;
}

export const STORY_EXTENSIONS = ['txt', 'md', 'zip', 'docx', 'twee', 'tw', 'html', 'htm'];

/** Some other documents count, so that their authors are told what to do with them. */
export const isStoryFileName = (name: string): boolean =>
  new RegExp(`\\.(${STORY_EXTENSIONS.join('|')}|doc|odt|rtf|pdf|pages|pptx?|epub|sb3|tws|ink)$`, 'i').test(
    name,
  );

/** A zip at its limit, as a page holds it. */
const MAX_FILE_BYTES = 1.4 * MAX_ZIP_BYTES;
const MAX_STORIES = 200;
/** A class's zip of SCORM packages holds a page that holds a zip. */
const MAX_WRAPPINGS = 4;

/** Call it before reading a file, which may not fit in memory. */
export function refuseIfHuge(size: number, lang?: string): void {
  if (size > MAX_FILE_BYTES) throw new ImportRefusal('too-big', [], sayIn(lang)('too-big'));
}

const isPage = (text: string): boolean =>
  /^\s*<(!doctype|!--|\?xml|html|head|body|meta|tw-storydata)\b/i.test(text);

function isTwee(text: string, name: string): boolean {
  const header = text.search(/^::[^:]/m);
  const scene = text.search(/^\s?\[[^[]/m);
  return header >= 0 && (/\.tw(ee)?\d?$/i.test(name) || scene < 0 || header < scene);
}

class Importer {
  /** What all the zips inside one file have given, which share one limit: a SCORM package holds its story twice over. */
  private unpacked = 0;
  private opened = 0;

  constructor(private readonly say: Say) {}

  async open(bytes: Uint8Array, name: string, beside: StoryFiles, depth = 0): Promise<ImportedStory[]> {
    if (depth > MAX_WRAPPINGS || this.opened++ > 3 * MAX_STORIES) throw refusal('too-many', MAX_STORIES);
    if (isZip(bytes)) return this.openZip(bytes, name, depth);
    const kind = otherKind(bytes, name);
    if (kind) throw refusal(kind);
    const text = decodeText(bytes);
    if (!text.trim()) throw refusal('is.empty');
    if (isPage(text)) return this.openPage(text, name, beside, depth);
    if (/\0/.test(text)) throw refusal('is.binary');
    if (/#cuento\.\d/.test(text) && !/^\s*(\[[^\]]*\]\s*$|::)/m.test(text))
      return (await import('./story-links.js')).storiesInLinks(text, name, MAX_STORIES, this.say);
    if (!isTwee(text, name)) return [{ text: decodeGuion(bytes), name, files: new Map(), warnings: [] }];
    const { convertTwine, readTwee } = await import('./twine/convert.js');
    return [{ ...(await convertTwine(readTwee(text.normalize()), beside, this.say)), name }];
  }

  private async openPage(
    page: string,
    name: string,
    beside: StoryFiles,
    depth: number,
  ): Promise<ImportedStory[]> {
    const stories: ImportedStory[] = [];
    if (/<tw-storydata\s/.test(page) && page.includes('<tw-passagedata ')) {
      const { convertTwine, readTwinePage } = await import('./twine/convert.js');
      for (const story of readTwinePage(page.normalize()))
        stories.push({ ...(await convertTwine(story, beside, this.say)), name });
      return stories;
    }
    for (const zip of zipsInPage(page)) stories.push(...(await this.open(zip, name, beside, depth + 1)));
    if (stories.length) return stories;
    if (/ tiddler="/.test(page)) throw refusal('is.twine-1');
    throw refusal(
      /<main class="cuento-book"|<cuento-(player|library)/.test(page) ? 'is.page-without-story' : 'is.page',
    );
  }

  private async openZip(bytes: Uint8Array, name: string, depth: number): Promise<ImportedStory[]> {
    const all = await unpackZip(bytes, Math.min(MAX_ZIP_BYTES, 2 * MAX_ZIP_BYTES - this.unpacked));
    for (const { length } of all.values()) this.unpacked += length;
    if (all.has('word/document.xml'))
      return [{ ...(await (await import('./word.js')).convertWord(all, this.say)), name }];
    const paths = [...all.keys()];
    const kind = otherZipKind(paths);
    if (kind) throw refusal(kind);

    const guiones = paths.filter((path) => isTextFile(path) && !isReadme(path) && hasScene(all.get(path)!));
    const folders = new Set(guiones.map(folderOf));
    const isLibrary =
      folders.size > 1 &&
      [...folders].every((one) => ![...folders].some((other) => other !== one && one.startsWith(other)));
    if (isLibrary) {
      if (folders.size > MAX_STORIES) throw refusal('too-many', MAX_STORIES);
      const inFolder = (folder: string) => new Map([...all].filter(([path]) => path.startsWith(folder)));
      return [...folders].map((folder) => fromOpenedZip(storyInZip(inFolder(folder)), name));
    }
    const stories = guiones.length ? [] : await this.openWrapped(all, depth);
    if (stories.length) return stories;
    if (!guiones.length && all.has('imsmanifest.xml')) throw refusal('is.scorm');
    return [fromOpenedZip(storyInZip(all), name)];
  }

  /** The stories among a zip's pages, zips and documents. A page that holds none is passed over. */
  private async openWrapped(all: Map<string, Uint8Array>, depth: number): Promise<ImportedStory[]> {
    const stories: ImportedStory[] = [];
    for (const [path, bytes] of all) {
      if (!/\.(html?|zip|docx|twee|tw)$/i.test(path)) continue;
      const folder = folderOf(path);
      const beside = new Map(
        [...all].flatMap(([other, data]) =>
          other.startsWith(folder) ? [[other.slice(folder.length), data] as const] : [],
        ),
      );
      try {
        stories.push(...(await this.open(bytes, path, beside, depth + 1)));
      } catch (error) {
        if (!(error instanceof ImportRefusal && error.reason.startsWith('is.page'))) throw error;
      }
    }
    return stories;
  }
}

/** The stories in a file: one, but for a library. Throws an `ImportRefusal` that names what the file is. */
export async function importFile(
  bytes: Uint8Array,
  { name, lang, beside = new Map() }: ImportOptions,
): Promise<ImportedStory[]> {
  const say = sayIn(lang);
  refuseIfHuge(bytes.length, lang);
  try {
    return await new Importer(say).open(bytes, name, beside);
  } catch (error) {
    if (error instanceof ImportRefusal)
      throw new ImportRefusal(error.reason, error.values, say(error.reason as MessageKey, ...error.values));
    if (!(error instanceof StoryFault)) throw error;
    const [diagnostic] = await explain([error.problem], { features: [] }, lang);
    throw new ImportRefusal(error.problem.reason, [], diagnostic!.message);
  }
}
