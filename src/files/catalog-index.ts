import { resolve, type Entry } from './catalog-entry.js';
import { isRecord } from './json.js';
import { checkVersion, FileRefusal } from './refusal.js';

const INDEX_VERSION = 1;

export interface Catalog {
  entries: Entry[];
  /** How many of an index's stories have no usable `src`. */
  skipped?: number;
}

/** A CMS may give a number for a text, and a text for a number. */
const text = (value: unknown): string | undefined =>
  (/^(string|number)$/.test(typeof value) && `${value}`.trim()) || undefined;

function count(value: unknown): number | undefined {
  const number = Number(text(value));
  return Number.isSafeInteger(number) && number > 0 ? number : undefined;
}

function blurbs(value: unknown): Entry['translations'] {
  if (!isRecord(value)) return;
  const languages = Object.entries(value).filter((pair): pair is [string, Record<string, unknown>] =>
    isRecord(pair[1]),
  );
  return new Map(
    languages.map(([code, it]) => [
      code.toLowerCase(),
      { title: text(it.title), synopsis: text(it.synopsis) },
    ]),
  );
}

function toEntry(story: unknown, base: string): Entry | undefined {
  const fields = isRecord(story) ? story : { src: story };
  const address = (value: unknown): string | undefined =>
    typeof value === 'string' && value.trim() ? resolve(value, base) : undefined;
  const [src, id, title] = [address(fields.src), text(fields.id), text(fields.title)];
  if (!src) return;
  const cover = address(fields.cover);
  const isGenerated = Array.isArray(fields.generated);
  // `cuento index` has no address to give for a cover that is inside a zip, or built in.
  const hidesCover = isGenerated && !cover;
  return {
    src,
    id,
    title,
    author: text(fields.author),
    synopsis: text(fields.synopsis),
    cover,
    age: count(fields.age),
    language: text(fields.language),
    translations: blurbs(fields.translations),
    endings: count(fields.endings),
    files: Array.isArray(fields.files) ? fields.files : undefined,
    // Ratings and saves go by id. `cuento index` leaves it out only if the guion has none; others may not know.
    complete: !!title && (!!id || isGenerated) && !hidesCover,
  };
}

/** The stories of an index that was found at `url`. Throws a `FileRefusal` if it is none. */
export function readIndex(index: unknown, url: string): Catalog {
  if (index === undefined) throw new FileRefusal('index.not-json', url);
  const { version, stories } = isRecord(index) ? index : ({} as Record<string, unknown>);
  checkVersion(version, INDEX_VERSION, 'index', url);
  if (!Array.isArray(stories)) throw new FileRefusal('index.no-stories', url);
  const entries = stories.flatMap((story) => toEntry(story, url) ?? []);
  return { entries, skipped: stories.length - entries.length };
}
