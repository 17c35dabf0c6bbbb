import { inspectGuion } from '../../authoring/inspect.js';
import { usedFiles } from '../../authoring/used-files.js';
import { encodePath } from '../../files/locator.js';
import { fileNameOf } from '../../files/sorting.js';
import { isMedia } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import { fetchBytes } from '../runtime.js';
import { readStories, type StorySource } from '../opening/read-story.js';
import { stemOf } from '../files/names.js';
import type { Language } from '../words/define.js';

/** Each one costs a request, and a library may hold thousands. */
const MOST_STORIES = 12;

export const GALLERY_TABS = ['actors', 'backgrounds', 'things', 'sounds'] as const;

export type GalleryTab = (typeof GALLERY_TABS)[number];

export interface LibraryFile {
  kind: GalleryTab;
  url: string;
  file: string;
  /** A character's name, or else the file's. */
  name: string;
  height?: number;
  description?: string;
  /** The language of the description. */
  language: string;
}

export interface LibraryStory {
  url: string;
  title: string;
  cover?: string;
  files: string[];
}

const beside = ({ url }: LibraryStory, path: string): string => new URL(`./${encodePath(path)}`, url).href;

export async function readLibrary(folder: string): Promise<LibraryStory[]> {
  const index = new URL(folder.replace(/(\/index\.json|\/)?$/, '/index.json'), document.baseURI).href;
  const { stories } = JSON.parse(new TextDecoder().decode(await fetchBytes(index))) as {
    stories: Record<string, unknown>[];
  };
  return stories
    .filter((entry) => typeof entry?.src === 'string')
    .slice(0, MOST_STORIES)
    .map(({ src, title, cover, files }) => ({
      url: new URL(`${src}`, index).href,
      title: typeof title === 'string' ? title : stemOf(`${src}`),
      cover: typeof cover === 'string' ? new URL(cover, index).href : undefined,
      files: Array.isArray(files) ? files.map(String).filter(isMedia) : [],
    }));
}

async function filesOf(story: LibraryStory): Promise<LibraryFile[]> {
  const inspection = await inspectGuion(await fetchBytes(story.url));
  const { actors, scenes, descriptions, cover, language = 'es' } = inspection.story;
  const backgrounds = new Set([...scenes.values()].map(({ background }) => background));
  const found = new Map<string, LibraryFile>();
  for (const use of usedFiles(inspection, story.files, fileNameOf(story.url))) {
    const { name, path } = use;
    const isBackground = backgrounds.has(name);
    if (!path || found.has(path) || use.kind === 'translation' || (name === cover && !isBackground)) continue;
    const actor = use.actor ?? [...actors.values()].find(({ image }) => image === name);
    found.set(path, {
      kind: use.kind === 'sound' ? 'sounds' : actor ? 'actors' : isBackground ? 'backgrounds' : 'things',
      url: beside(story, path),
      file: fileNameOf(path),
      name: actor?.name ?? stemOf(path),
      height: actor?.height,
      description: descriptions.get(nameKey(name)) ?? descriptions.get(nameKey(actor?.name ?? '')),
      language,
    });
  }
  return [...found.values()];
}

/** The files of every story that can be read, and whether that was all of them. */
export async function readLibraryFiles(
  stories: LibraryStory[],
): Promise<{ files: LibraryFile[]; isWhole: boolean }> {
  const read = await Promise.all(stories.map((story) => filesOf(story).catch(() => undefined)));
  return { files: read.flatMap((files) => files ?? []), isWhole: read.every(Boolean) };
}

export async function copyLibraryStory(story: LibraryStory, language: Language): Promise<StorySource> {
  const opened = (await readStories(await fetchBytes(story.url), fileNameOf(story.url), language))[0]!;
  if (opened.files.size) return opened;
  const own = fileNameOf(story.url).replace(/\.\w+$/, '/');
  const files = story.files.map(
    async (path) =>
      [path.startsWith(own) ? path.slice(own.length) : path, await fetchBytes(beside(story, path))] as const,
  );
  return { ...opened, files: new Map(await Promise.all(files)) };
}
