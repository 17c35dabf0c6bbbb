// A class's stories as one library, with one copy of the player and of each drawing.
import { escapeMarkup } from '../authoring/markup.js';
import {
  inlineScripts,
  packed,
  playerScripts,
  readArt,
  scriptFile,
  type Packed,
  type ReadDist,
} from '../authoring/pack.js';
import { artScript, pagePieces, zipAddress, type PagePart } from '../authoring/page.js';
import type { PreparedStory } from '../authoring/prepared-story.js';
import { slugOf } from '../authoring/slug.js';
import { storyZip } from '../authoring/story-zip.js';
import { UniqueNames } from '../authoring/unique-names.js';
import { zipPieces, type Content } from '../files/write-zip.js';
import { libraryBody, LIBRARY_STYLE } from './library-page.js';

export interface LibraryOptions {
  title: string;
  language: string;
  /** One page that opens from disk, or a site to upload, as a zip. */
  as: 'html' | 'site';
}

export async function packLibrary(
  stories: PreparedStory[],
  options: LibraryOptions,
  readDist: ReadDist,
): Promise<Packed> {
  const { title, language, as } = options;
  const art = await readArt(
    stories.flatMap(({ art }) => art),
    readDist,
  );
  // Pupils who began from one story have its id, and would share saves and stars.
  const [ids, names] = [new UniqueNames([], '-'), new UniqueNames([], '-')];
  const zips = await Promise.all(
    stories.map(async (story) => ({
      name: names.take(slugOf(story.title), '.zip'),
      label: escapeMarkup(story.title),
      pieces: await storyZip({ ...story, id: ids.take(story.id) }),
    })),
  );
  const page = (links: PagePart[], scripts: string): Iterable<Uint8Array> =>
    pagePieces(title, language, [...libraryBody(title, { links }), scripts], LIBRARY_STYLE);

  if (as === 'html') {
    const links = zips.flatMap(({ name, label, pieces }) => [
      `<a download="${name}" href="`,
      zipAddress(pieces),
      `">${label}</a>\n`,
    ]);
    const scripts = `${artScript(art)}\n${await inlineScripts(playerScripts(stories), readDist)}`;
    return packed(page(links, scripts), `${slugOf(title)}.html`);
  }
  const links = zips.map(({ name, label }) => `<a href="cuentos/${name}">${label}</a>\n`);
  const files: [string, Content][] = [
    ['index.html', page(links, '<script src="cuento-all.js"></script>')],
    ...(await Promise.all(playerScripts(stories).map((name) => scriptFile(name, readDist)))),
    ...[...art].map(([path, bytes]): [string, Content] => [`art/${path}`, bytes]),
    ...zips.map(({ name, pieces }): [string, Content] => [`cuentos/${name}`, pieces]),
  ];
  return packed(zipPieces(files), `${slugOf(title)}-sitio.zip`);
}
