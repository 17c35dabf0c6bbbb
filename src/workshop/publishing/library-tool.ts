import { html, nothing } from 'lit';
import type { PreparedStory } from '../../authoring/prepared-story.js';
import { StoryFault } from '../../model/diagnostic.js';
import { packLibrary, type LibraryOptions } from '../../sharing/library.js';
import { download } from '../download.js';
import { isNewer, readDraft } from '../drafts/database.js';
import { BOX, GLOBE } from '../icons.js';
import type { ListedDraft } from '../state.js';
import type { WorkshopStore } from '../store.js';
import { listed, Outcome } from './outcome.js';
import { prepareDraft, readDist } from './prepare.js';
import { styles } from './styles.js';
import { caution, formatButton } from './views.js';
import { words } from './words.js';

export function open(store: WorkshopStore): void {
  const say = words.in(store.language);
  const drafts = store.state.drafts.filter((draft) => !isNewer(draft));
  if (!drafts.length) throw words.error('noDrafts');
  const titleOf = ({ title }: ListedDraft): string => title || store.say('untitled');
  const outcome = new Outcome(store);
  let chosen = new Set(drafts);
  let faulty: ListedDraft[] = [];
  let title = say('libraryName');

  /** One pupil's mistake does not hold up the rest: that story is left out, and named. */
  async function publish(as: LibraryOptions['as']): Promise<string> {
    const stories: PreparedStory[] = [];
    faulty = [];
    for (const draft of drafts.filter((one) => chosen.has(one))) {
      const { draft: kept, files } = await readDraft(draft.id);
      try {
        stories.push(await prepareDraft(titleOf(draft), kept.text, files));
      } catch (error) {
        if (!(error instanceof StoryFault)) throw error;
        faulty.push(draft);
      }
    }
    if (!stories.length) throw words.error('noneChosen');
    stories.sort((a, b) => a.title.localeCompare(b.title, store.language, { numeric: true }));
    const options = { title: title.trim() || say('libraryName'), language: store.language, as };
    return download(await packLibrary(stories, options, readDist));
  }

  const choose = (next: ListedDraft[]): void => {
    chosen = new Set(next);
    store.refresh();
  };
  const row = (draft: ListedDraft): unknown =>
    html`<li>
      <label>
        <input
          type="checkbox"
          .checked=${chosen.has(draft)}
          @change=${() => choose(drafts.filter((one) => chosen.has(one) !== (one === draft)))}
        />
        ${draft.coverUrl ? html`<img src=${draft.coverUrl} alt="" />` : nothing}
        <span>${titleOf(draft)}${draft.author ? ` · ${draft.author}` : ''}</span>
      </label>
    </li>`;

  store.showDialog({
    styles,
    title: say('libraryTitle'),
    isWide: true,
    body: () =>
      html`<label>
          ${say('libraryLabel')}
          <input
            .value=${title}
            @input=${({ target }: Event) => (title = (target as HTMLInputElement).value)}
          />
        </label>
        <div class="chosen-count">
          <b>${say('chosen', chosen.size)}</b>
          <button class="quiet" @click=${() => choose(chosen.size < drafts.length ? drafts : [])}>
            ${say(chosen.size < drafts.length ? 'chooseAll' : 'chooseNone')}
          </button>
        </div>
        <ul class="to-publish">
          ${drafts.map(row)}
        </ul>
        <div class="formats">
          ${formatButton(
            GLOBE,
            say('html'),
            say('htmlHint'),
            outcome.saving(() => publish('html')),
            'primary',
          )}
          ${formatButton(
            BOX,
            say('site'),
            say('siteHint'),
            outcome.saving(() => publish('site')),
          )}
        </div>
        ${faulty.length ? caution(say('faulty', faulty.length, listed(faulty.map(titleOf)))) : nothing}
        ${outcome.render()}`,
  });
}
