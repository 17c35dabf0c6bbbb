import type { WorkshopStore } from '../store.js';
import { sceneAt } from '../story/analysis.js';
import { directiveLines } from '../story/edits.js';

/** Selects the title where it is written, and writes it first if it is not. */
export async function editTitle(store: WorkshopStore): Promise<void> {
  const { rawLines, story } = await store.story.analysed();
  const { title } = store;
  const heading = rawLines.slice(0, sceneAt(story, 1)?.line);
  const found =
    heading.findIndex((raw) => story.title && !/^\s*#/.test(raw) && raw.endsWith(story.title)) + 1;
  const line = found || (directiveLines(rawLines, 'titulo')[0]?.line ?? 0);
  if (!found) store.story.apply([{ line: line || 1, text: `@titulo ${title}`, isNew: !line }]);
  store.story.goTo(line || 1, { selectsLast: title.length });
  store.edit();
}
