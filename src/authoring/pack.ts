import { strToU8 } from 'fflate';
import { joinPieces, zipPieces, type Content } from '../files/write-zip.js';
import { escapeMarkup } from './markup.js';
import { artScript, inlineScript, pagePieces, zipAddress } from './page.js';
import type { PreparedStory } from './prepared-story.js';
import { manifestOf } from './scorm-manifest.js';
import { slugOf } from './slug.js';
import { storyZip } from './story-zip.js';

export const PACK_FORMATS = ['zip', 'html', 'scorm'] as const;
export type PackFormat = (typeof PACK_FORMATS)[number];

/** Gives one of the built files, by its path under `dist/`. */
export type ReadDist = (path: string) => Uint8Array | Promise<Uint8Array>;

export interface Packed {
  /** The file. Each piece is made when it is asked for, and only once, so a large story is in memory only once. */
  pieces: Iterable<Uint8Array>;
  /** The same, joined. Read either this or `pieces`. */
  readonly bytes: Uint8Array;
  /** A name to save it under, and its media type. */
  fileName: string;
  type: string;
}

export function packed(pieces: Iterable<Uint8Array>, fileName: string): Packed {
  let whole: Uint8Array | undefined;
  return {
    pieces,
    fileName,
    type: fileName.endsWith('.html') ? 'text/html' : 'application/zip',
    get bytes() {
      return (whole ??= joinPieces(pieces));
    },
  };
}

export const readArt = async (
  paths: Iterable<string>,
  readDist: ReadDist,
): Promise<Map<string, Uint8Array>> =>
  new Map(
    await Promise.all(
      [...new Set(paths)].map(async (path) => [path, await readDist(`art/${path}`)] as const),
    ),
  );

const readScript = async (name: string, readDist: ReadDist): Promise<string> =>
  new TextDecoder().decode(await readDist(name));

/** The mark outranks whatever charset a server declares. */
export const scriptFile = async (name: string, readDist: ReadDist): Promise<[string, Content]> => [
  name,
  strToU8(`\ufeff${await readScript(name, readDist)}`),
];

/** The player, after the word game's dictionary if one of these stories has `@palabras`. */
export function playerScripts(stories: PreparedStory[]): string[] {
  const features = stories.flatMap(({ inspection }) => inspection.story.features);
  return [
    ...(features.some(({ name }) => name === 'words') ? ['cuento-dictionary.js'] : []),
    'cuento-all.js',
  ];
}

export async function inlineScripts(names: string[], readDist: ReadDist): Promise<string> {
  const scripts = await Promise.all(names.map((name) => readScript(name, readDist)));
  return scripts.map(inlineScript).join('\n');
}

/**
 * Makes a story one file. `workshop` is the page that the links of an HTML file's hand-ins open.
 * Throws a `StoryFault` for a story past a zip's limits.
 */
export async function packStory(
  story: PreparedStory,
  as: PackFormat,
  readDist: ReadDist,
  workshop?: string,
): Promise<Packed> {
  const { id, title, language } = story;
  const slug = slugOf(title);
  const art = await readArt(story.art, readDist);
  if (as === 'zip') return packed(await storyZip(story, art), `${slug}.zip`);

  const zip = await storyZip(story);
  const page = (attributes: string, scripts: string): Iterable<Uint8Array> =>
    pagePieces(title, language, [
      `<main><cuento-player ${attributes} src="`,
      zipAddress(zip),
      `"></cuento-player></main>\n${artScript(art)}\n${scripts}`,
    ]);
  const { isScored } = story.inspection.story;
  if (as === 'html') {
    const player = await inlineScripts(playerScripts([story]), readDist);
    return packed(
      page(isScored && workshop ? `hand-in="${escapeMarkup(workshop)}"` : '', player),
      `${slug}.html`,
    );
  }

  // The bridge comes first, so that it hears the player's first event.
  const scripts = `<script src="cuento-scorm.js"${isScored ? ' data-scored' : ''}></script>
<script src="cuento-all.js"></script>`;
  const course = new Map<string, Content>([
    ['index.html', page('storage="none"', scripts)],
    // The player fetches the dictionary when a challenge begins.
    ...(await Promise.all(
      ['cuento-scorm.js', ...playerScripts([story])].map((name) => scriptFile(name, readDist)),
    )),
  ]);
  course.set('imsmanifest.xml', strToU8(manifestOf({ id, title, files: [...course.keys()] })));
  return packed(zipPieces(course), `${slug}-scorm.zip`);
}
