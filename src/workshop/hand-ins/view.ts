import { css, html, nothing } from 'lit';
import { answerStyles } from '../../answers/styles.js';
import { answersView } from '../../answers/view.js';
import { saveFile } from '../../elements/save-file.js';
import { nameKey } from '../../model/names.js';
import type { HandIn } from '../../sharing/hand-in.js';
import { fileButton, iconButton, TRASH } from '../icons.js';
import type { Language } from '../words/define.js';
import type { HandInCollection, StoryGroup } from './collection.js';
import { MAX_HAND_INS_A_TEXT, type Refused } from './gather.js';
import { words } from './words.js';

const MOST_TOLD = 30;

export interface HandInsScreen {
  readonly language: Language;
  readonly collection: HandInCollection;
  readonly shown?: StoryGroup;
  /** How the last addition went. */
  readonly report?: { added: number; repeated: number; refused: Refused[] };
  show(storyKey: string): void;
  addText(text: string): unknown;
  addFiles(files: File[]): unknown;
  remove(handIns: HandIn[]): unknown;
}

function reportView({ language, report }: HandInsScreen): unknown {
  const say = words.in(language);
  const { added = 0, repeated = 0, refused = [] } = report ?? {};
  const refusal = ({ fileName = say('pasted'), nth, flaw }: Refused): unknown =>
    html`<li><b>${nth ? say('nth', fileName, nth) : fileName}:</b> ${say(flaw, MAX_HAND_INS_A_TEXT)}</li>`;
  return html`<div class="hand-ins-report" role="status" tabindex="-1">
    ${added || repeated ? html`<p>${added ? say('added', added) : nothing} ${repeated ? say('repeated', repeated) : nothing}</p>` : nothing}
    ${
      refused.length
        ? html`<ul>
            ${refused.slice(0, MOST_TOLD).map(refusal)}
            ${refused.length > MOST_TOLD ? html`<li>${say('more', refused.length - MOST_TOLD)}</li>` : nothing}
          </ul>`
        : nothing
    }
  </div>`;
}

function addView(screen: HandInsScreen): unknown {
  const say = words.in(screen.language);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    screen.addText(`${new FormData(form).get('hand-ins')}`);
    form.reset();
  };
  return html`<div class="hand-ins-add">
    <form @submit=${submit}>
      <label>${say('paste')}<textarea name="hand-ins" rows="2" required spellcheck="false"></textarea></label>
      <button class=${screen.shown ? '' : 'primary'}>${say('addPasted')}</button>
    </form>
    <div class="drop">
      ${fileButton(say('pick'), '', (files) => screen.addFiles(files))}<span class="hint"
        >${say('drop')}</span
      >
    </div>
  </div>`;
}

/** What tells a second try from the first, and shows one reading that was handed in under two names. */
function noteOn(handIn: HandIn, { handIns }: StoryGroup, language: Language): string {
  const others = handIns.filter((other) => other !== handIn);
  const twin = others.find(({ reading }) => reading === handIn.reading);
  if (twin) return words.in(language)('sameReading', twin.name);
  const key = nameKey(handIn.name);
  if (!others.some(({ name }) => nameKey(name) === key)) return '';
  return new Date(handIn.endedAt * 1000).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short' });
}

function storyView(screen: HandInsScreen, story: StoryGroup): unknown {
  const { language, collection } = screen;
  const say = words.in(language);
  const nameOf = ({ title, handIns }: StoryGroup): string =>
    say('count', handIns.length, title || say('untitled'));
  const choose = ({ target }: Event): void => screen.show((target as HTMLSelectElement).value);
  const besideName = (handIn: HandIn): unknown =>
    html`<small>${noteOn(handIn, story, language)}</small
      >${iconButton(TRASH, say('remove', handIn.name), () => screen.remove([handIn]))}`;
  return html`${
      collection.stories.length > 1
        ? html`<select aria-label=${say('story')} @change=${choose}>
            ${collection.stories.map((it) => html`<option value=${it.key} .selected=${it.key === story.key}>${nameOf(it)}</option>`)}
          </select>`
        : html`<h3>${nameOf(story)}</h3>`
    }
    ${answersView(story.table, { language, title: story.title, save: saveFile, besideName })}
    <button class="remove-all" @click=${() => screen.remove(story.handIns)}>${say('removeAll')}</button>
    <h3>${say('add')}</h3>`;
}

export function handInsView(screen: HandInsScreen): unknown {
  const { language, collection, shown } = screen;
  const say = words.in(language);
  return html`${reportView(screen)}
    ${collection.isKept ? nothing : html`<p class="banner" role="alert">${say('notKept')}</p>`}
    ${collection.hasNewer ? html`<p class="banner">${say('hidden')}</p>` : nothing}
    ${shown ? storyView(screen, shown) : html`<p>${say('intro')}</p>`}${addView(screen)}
    <p class="hint">${say('forgery')} ${collection.isKept ? say('keptHere') : nothing}</p>`;
}

export const styles = css`
  ${answerStyles}
  .hand-ins {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  .hand-ins select {
    font-weight: 700;
  }
  .hand-ins-report {
    scroll-margin-top: 5em;
    outline: 0;
  }
  .hand-ins-report > * {
    padding: 0.4em 0.8em;
    border-radius: 0.7em;
    background: #2fbf7133;
  }
  .hand-ins-report ul {
    margin-top: 0.3em;
    background: var(--alarm);
  }
  .hand-ins-add {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr));
    gap: 0.6em;
  }
  .hand-ins-add form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5em;
  }
  .hand-ins .answer-grid tbody th > div {
    display: grid;
    grid-template-columns: minmax(clamp(4.5em, 18vw, 11em), 1fr) auto;
    gap: 0 0.3em;
  }
  .hand-ins .answer-grid small {
    grid-area: 2 / 1;
    font-weight: 400;
    color: var(--soft);
  }
  .hand-ins .answer-grid button {
    grid-area: 1 / 2 / 3;
    margin-block: -0.3em;
    color: var(--soft);
  }
  .hand-ins .remove-all {
    justify-self: end;
  }
`;
