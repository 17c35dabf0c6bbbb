import type { Mood } from '../../model/mood.js';
import type { WorkshopStore } from '../store.js';
import { actorAt } from '../story/insertion.js';
import { artOfActor } from '../story/pictures.js';
import { words as workshopWords } from '../words/say.js';
import { Faces, fetchDrawing, moodButtons } from './faces.js';
import { moodEdit } from './mood-edit.js';
import { styles } from './styles.js';
import { words } from './words.js';

/** Shows the moods for an actor whose own picture has none. */
const PLAIN_FACE = 'characters/sol.svg';

/** Asks how the cursor's actor feels. */
export async function open(store: WorkshopStore): Promise<void> {
  const { story } = store;
  const analysis = await story.analysed();
  const actor = actorAt(analysis, story.line);
  if (!actor) throw workshopWords.error('needsActor');
  const art = artOfActor(analysis.pictures, actor);
  const faces = new Faces(await fetchDrawing(art?.hasMoods ? art.path : PLAIN_FACE), art?.look);
  const choose = (mood: Mood): unknown =>
    store.attempt(async () => {
      story.apply([moodEdit(await story.analysed(), story.line, actor, mood)]);
      store.edit();
    });
  store.showDialog({
    title: words.in(store.language)('howFeels', actor),
    styles,
    onClose: () => faces.close(),
    body: () => moodButtons(faces, choose),
  });
}
