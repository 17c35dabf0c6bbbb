import { sceneAt } from '../story/analysis.js';
import type { WorkshopStore } from '../store.js';
import { checkCanRecord } from './microphone.js';
import { loadEncoder } from './mp3.js';
import { Studio } from './studio.js';
import { styles } from './styles.js';
import { studioView } from './views.js';
import { words } from './words.js';

/** Opens at the cursor's line if that went stale, or else at the first of its scene that has no recording. */
function showFirstLine(studio: Studio): void {
  const { story, recordings } = studio;
  const lines = studio.scenes.get(sceneAt(recordings.analysis.story, story.line)!) ?? recordings.lines;
  const edited = lines.find(({ line, stale }) => stale && line === story.line);
  studio.show(edited ?? lines.find(({ recording }) => !recording?.path) ?? lines[0]);
}

export async function open(store: WorkshopStore): Promise<void> {
  const { story } = store;
  const studio = new Studio(store, story);
  await studio.read();
  showFirstLine(studio);
  // An undo or another tab may change the story while the dialog is open.
  let seen = [story.text, story.files];
  const unsubscribe = store.subscribe(() => {
    if (seen[0] === story.text && seen[1] === story.files) return;
    seen = [story.text, story.files];
    void store.attempt(() => studio.read());
  });
  store.showDialog({
    styles,
    title: words.in(store.language)('title'),
    isWide: !!studio.line,
    body: () => studioView(store, studio),
    onClose: () => (unsubscribe(), studio.close()),
  });
  checkCanRecord();
  await loadEncoder();
}
