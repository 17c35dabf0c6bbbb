import { matchLanguage } from '../i18n/languages.js';
import { titleFromPath } from './folders.js';
import { encodePath } from './locator.js';
import type { Picture } from './picture.js';

/** What a card says of a story in one language. */
export interface Blurb {
  title?: string;
  synopsis?: string;
}

/** What a library knows of one story. */
export interface Entry {
  /** An absolute URL. */
  src: string;
  id?: string;
  title?: string;
  /** What to call it if neither the index nor the guion gives a title: a link's text. */
  label?: string;
  author?: string;
  synopsis?: string;
  /** A URL, or the picture itself if it had to be looked for. */
  cover?: string | HTMLImageElement;
  /** Who stands on a cover that is a built-in background. */
  cast?: Picture[];
  age?: number;
  language?: string;
  /** By language. */
  translations?: Map<string, Blurb>;
  endings?: number;
  /** Paths from the guion's folder. */
  files?: unknown[];
  /** Its guion has nothing to add, or has been read. */
  complete?: boolean;
  /** It comes from a directory listing, and may prove to be no story. A folder is searched for stories. */
  hunch?: 'file' | 'guess' | 'folder';
  /** How many folders below the library's it is. */
  depth?: number;
  /** Why it could not be read. */
  trouble?: string;
}

export function resolve(address: string, base: string): string | undefined {
  try {
    return new URL(address, base).href;
  } catch {
    return undefined;
  }
}

/** With neither query nor fragment. */
export const bareAddress = (url: string): string => url.split(/[?#]/)[0]!;

export function plainPath(url: string): string {
  const path = bareAddress(url).replace(/^\w+:\/\/[^/]*/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** As `loadStory` has it for a story with no `@id`. */
export const idOf = ({ id, src }: Entry): string => id ?? bareAddress(src);

export const titleOf = ({ title, label, src }: Entry): string =>
  title || label || titleFromPath(plainPath(src));

/** Its card in the language that the player will open it in. */
export function blurbOf(entry: Entry, wanted: string[]): Blurb & Pick<Entry, 'language'> {
  const { synopsis, language, translations = new Map<string, Blurb>() } = entry;
  const best = matchLanguage([language ?? 'es', ...translations.keys()], ...wanted);
  const translated = best === (language ?? 'es') ? undefined : translations.get(best!);
  return {
    title: translated?.title ?? titleOf(entry),
    synopsis: translated?.synopsis ?? synopsis,
    language: translated ? best : language,
  };
}

export function filesOf({ files, src }: Entry): Map<string, string> | undefined {
  const paths = files?.filter((path) => typeof path === 'string');
  return paths && new Map(paths.map((path) => [path, resolve(`./${encodePath(path)}`, src) ?? path]));
}
