import { html, nothing } from 'lit';
import type { Character } from '../../art/catalogue/characters.js';
import { LOOK_CHOICES, readLook, type LookChoice, type LookPart } from '../../art/look.js';
import type { Mood } from '../../model/mood.js';
import { nameKey } from '../../model/names.js';
import { actorNameField } from '../files/name-field.js';
import { applyAtStage } from '../files/use-file.js';
import { castingEdits, lookEdits } from '../gallery/use-art.js';
import type { WorkshopStore } from '../store.js';
import { Faces, fetchDrawing, moodButtons } from './faces.js';
import { styles } from './styles.js';
import { words } from './words.js';

function lookButton({ label, option, value }: LookChoice, isChosen: boolean, choose: () => void): unknown {
  const isColour = value.startsWith('#');
  return html`<button
    lang="es"
    title=${option}
    aria-label=${option}
    aria-pressed=${isChosen}
    .style=${isColour ? `background:${value}` : ''}
    @click=${choose}
  >
    ${isColour ? nothing : label}
  </button>`;
}

/** "Niña con trenzas" is called Niña, and a second one Niña 2. */
function freeName({ label }: Character, isTaken: (name: string) => boolean): string {
  const noun = label.replace(/ (con|en) .*/, '');
  for (let count = 1; ; count++) {
    const name = count > 1 ? `${noun} ${count}` : noun;
    if (!isTaken(name)) return name;
  }
}

/** Shows a built-in character in its moods, and casts it under a name. `actor` is one who is to get it as a new look. */
export async function showCharacterDialog(
  store: WorkshopStore,
  character: Character,
  actor?: string,
): Promise<void> {
  const say = words.in(store.language);
  const { story } = store;
  const svg = await fetchDrawing(`characters/${character.id}.svg`);
  const {
    story: { actors },
    pictures,
  } = await story.analysed();
  const playedByIt = pictures.art.find((it) => it.role === 'actor' && it.drawing === character)?.name;
  const suggested = actor ?? playedByIt ?? freeName(character, (name) => actors.has(nameKey(name)));
  const chosen = new Map<LookPart, string>();
  for (const option of actors.get(nameKey(suggested))?.look?.options ?? [])
    chosen.set(character.looks.find((part) => readLook([option]).look[part]) ?? 'fur', option);
  const dressed = (): Faces => new Faces(svg, readLook([...chosen.values()]).look);
  let faces = dressed();
  let mood: Mood = 'normal';

  const toggle = (part: LookPart, option: string): void => {
    if (chosen.get(part) === option) chosen.delete(part);
    else chosen.set(part, option);
    faces.close();
    faces = dressed();
    store.refresh();
  };
  const cast = (name: string): Promise<void> => {
    const known = actors.get(nameKey(name));
    if (story.pictureUrl(known?.image ?? name)) throw words.error('taken', name);
    const casting = { character, name: known?.name ?? name, options: [...chosen.values()], mood };
    return applyAtStage(store, (analysis, cursor, present) =>
      actor || present.some(({ key }) => key === nameKey(name))
        ? lookEdits(analysis, casting)
        : castingEdits(analysis, cursor, casting, present),
    );
  };
  const partView = (part: LookPart): unknown =>
    html`<h3>${say(part)}</h3>
      <div role="group" aria-label=${say(part)}>
        ${LOOK_CHOICES[part].map((it) => lookButton(it, chosen.get(part) === it.option, () => toggle(part, it.option)))}
      </div>`;

  store.showDialog({
    title: character.label,
    styles,
    onClose: () => faces.close(),
    body: () =>
      html`${moodButtons(faces, (it) => ((mood = it), store.refresh()), mood)}
        ${actorNameField(store, { label: say('name'), value: suggested, verb: say(actor ? 'changeLook' : 'addToScene') }, cast)}
        <details class="looks" ?hidden=${!character.looks.length}>
          <summary>${say('colours')}</summary>
          <div class="dressing">
            <div>${character.looks.map(partView)}</div>
            <img src=${faces.urlOf(mood)} alt="" />
          </div>
        </details>`,
  });
}
