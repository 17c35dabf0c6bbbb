import { addEarlyRules } from '../../features/add-features.js';
import { translatedBlurbs } from '../../files/blurbs.js';
import { loadStory, type LoadedStory } from '../../files/loaded-story.js';
import { filesOf, type Entry } from '../../files/catalog-entry.js';
import { lookInside } from '../../files/catalog-listing.js';
import { isMissing } from '../../files/catalog.js';
import { DownloadError } from '../../files/download.js';
import { sceneBackground, type Picture } from '../../files/picture.js';
import { firstBackground } from '../../files/pictures.js';
import { loadPairs } from '../../files/translations.js';
import { isError, StoryFault } from '../../model/diagnostic.js';
import { endingsOf } from '../../model/endings.js';
import { plainText } from '../../model/words.js';
import { loadCoverCast } from '../cover-cast.js';
import type { CuentoElement } from '../cuento-element.js';
import { troubleOf } from '../file-trouble.js';
import { pageActions } from '../page-extensions.js';

const NO_STORY = /^(no-scenes|not-a-guion(?!\.zip-(several|broken)))/;

function isNoStory({ hunch }: Entry, error: unknown): boolean {
  if (error instanceof DownloadError) return hunch === 'guess' && isMissing(error);
  return !!hunch && error instanceof StoryFault && NO_STORY.test(error.problem.reason);
}

/** What the index says stands. */
const fieldsFrom = (entry: Entry, { id, title, story }: LoadedStory): Partial<Entry> => ({
  id: entry.id ?? id,
  title: entry.title ?? plainText(story.title) ?? entry.label ?? title,
  author: entry.author ?? plainText(story.author),
  synopsis: entry.synopsis ?? plainText(story.synopsis),
  age: entry.age ?? story.age,
  language: entry.language ?? story.language ?? 'es',
  endings: entry.endings ?? endingsOf(story).size,
  hunch: undefined,
});

async function findCover({ story, pictures }: LoadedStory): Promise<Picture | undefined> {
  const [opening = ''] = story.scenes.keys();
  for (const name of [story.cover, firstBackground(story), sceneBackground(opening)]) {
    if (!name) continue;
    await pictures.load(name);
    const picture = pictures.get(name);
    if (picture) return Object.assign(picture, { alt: '' });
  }
}

/**
 * Reads an entry's guion, passing on what it learns, and gives what takes its place in the list: itself, a folder's
 * stories, or nothing if it is no story. It never rejects.
 */
export async function readEntry(
  entry: Entry,
  learn: (fields: Partial<Entry>) => void,
  host: CuentoElement,
  signal: AbortSignal,
): Promise<Entry[]> {
  if (entry.hunch === 'folder') return lookInside(entry, signal);
  try {
    const request = { src: entry.src, files: filesOf(entry) };
    const book = await loadStory(request, signal, {
      addFeatures: addEarlyRules,
      actions: pageActions.values(),
    });
    const errors = book.problems.filter(isError);
    const error = errors.find(({ reason }) => NO_STORY.test(reason)) ?? errors[0];
    if (error) {
      // Only a name to know it by: the rest may be different once it is mended.
      learn({ label: plainText(book.story.title) ?? entry.label });
      throw new StoryFault(error);
    }
    learn(fieldsFrom(entry, book));
    if (!entry.translations)
      learn({
        translations: await translatedBlurbs(book.story, (it) => loadPairs(book, it).catch(() => undefined)),
      });
    if (!entry.cover) {
      const cover = await findCover(book);
      learn({ cover });
      if (cover?.builtIn) learn({ cast: await loadCoverCast(book) });
    }
  } catch (error) {
    // One that is merely slow keeps a plain card, and the player can still open it.
    if (!signal.aborted) {
      if (isNoStory(entry, error)) return [];
      learn({ trouble: (await troubleOf(error, host)).message() });
    }
  }
  return [entry];
}
