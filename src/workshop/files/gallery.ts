import { inspectGuion } from '../../authoring/inspect.js';
import { usedFiles } from '../../authoring/used-files.js';
import { encodePath } from '../../files/locator.js';
import { fileNameOf } from '../../files/sorting.js';
import { isMedia } from '../../model/media-types.js';
import { nameKey } from '../../model/names.js';
import { fetchBytes } from '../runtime.js';
import { openStory, type Opened } from './intake.js';

/** Each one costs a request, and a library may hold thousands. */
const MOST_STORIES = 12;

export const ART_KINDS = ['actors', 'backgrounds', 'things', 'sounds'] as const;

export interface Art {
  kind: (typeof ART_KINDS)[number];
  url: string;
  file: string;
  /** A character's name, or else the file's. */
  name: string;
  height?: number;
  description?: string;
  /** The language of the description. */
  language: string;
}

export interface Shelved {
  url: string;
  title: string;
  cover?: string;
  files: string[];
}

export const stemOf = (path: string): string =>
  fileNameOf(path)
    .replace(/\.\w+$/, '')
    .replace(/[-_]+/g, ' ')
    .replace(/^./u, (initial) => initial.toUpperCase());

const beside = ({ url }: Shelved, path: string): string => new URL(`./${encodePath(path)}`, url).href;

async function readIndex(folder: string): Promise<Shelved[]> {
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

async function artOf(shelved: Shelved): Promise<Art[]> {
  const inspection = await inspectGuion(await fetchBytes(shelved.url));
  const { actors, scenes, descriptions, cover, language = 'es' } = inspection.story;
  const backgrounds = new Set([...scenes.values()].map(({ background }) => background));
  const found = new Map<string, Art>();
  for (const use of usedFiles(inspection, shelved.files, fileNameOf(shelved.url))) {
    const { name, path } = use;
    const isBackground = backgrounds.has(name);
    if (!path || found.has(path) || use.kind === 'translation' || (name === cover && !isBackground)) continue;
    const actor = use.actor ?? [...actors.values()].find(({ image }) => image === name);
    found.set(path, {
      kind: use.kind === 'sound' ? 'sounds' : actor ? 'actors' : isBackground ? 'backgrounds' : 'things',
      url: beside(shelved, path),
      file: fileNameOf(path),
      name: actor?.name ?? stemOf(path),
      height: actor?.height,
      description: descriptions.get(nameKey(name)) ?? descriptions.get(nameKey(actor?.name ?? '')),
      language,
    });
  }
  return [...found.values()];
}

/** A library's stories, as a source of pictures and sounds. One that cannot be read is an empty one. */
export class Gallery {
  readonly stories: Promise<Shelved[]>;
  #art?: Promise<Art[]>;

  constructor(folder?: string) {
    this.stories = folder ? readIndex(folder).catch(() => []) : Promise.resolve([]);
  }

  get art(): Promise<Art[]> {
    return (this.#art ??= this.stories.then(async (stories) =>
      (await Promise.all(stories.map((story) => artOf(story).catch(() => [])))).flat(),
    ));
  }
}

/** The URL of a file such as `faro/luna.svg`, if the library has it. */
export const findFile = (stories: Shelved[], path: string): string | undefined =>
  stories
    .flatMap((story) => story.files.map((file) => beside(story, file)))
    .find((url) => url.endsWith(`/${path}`));

export async function openShelved(shelved: Shelved): Promise<Opened> {
  const opened = await openStory(await fetchBytes(shelved.url), fileNameOf(shelved.url));
  if (opened.files.size) return opened;
  const own = fileNameOf(shelved.url).replace(/\.\w+$/, '/');
  const files = shelved.files.map(
    async (path) =>
      [
        path.startsWith(own) ? path.slice(own.length) : path,
        await fetchBytes(beside(shelved, path)),
      ] as const,
  );
  return { ...opened, files: new Map(await Promise.all(files)) };
}
