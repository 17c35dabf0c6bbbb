import { html, nothing } from 'lit';
import { escapeMarkup } from '../../authoring/markup.js';
import type { PackFormat } from '../../authoring/pack.js';
import { reachOf } from '../../authoring/reach.js';
import { slugOf } from '../../authoring/slug.js';
import { downloadBackup } from '../download.js';
import { BOX, DOWNLOAD, GLOBE, SCHOOL } from '../icons.js';
import { runtimeUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import { problemRow } from '../views/problems.js';
import { listed, Outcome } from './outcome.js';
import { downloadPacked, prepareOpenStory } from './prepare.js';
import { showShareDialog } from './share-dialog.js';
import { styles } from './styles.js';
import { caution, formatButton, LINK } from './views.js';
import { words } from './words.js';

export async function open(store: WorkshopStore): Promise<void> {
  const say = words.in(store.language);
  const { diagnostics } = await store.story.analysed();
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const used = new Set(error ? [] : (await prepareOpenStory(store)).paths);
  const unused = [...store.story.files.keys()].filter((path) => !used.has(path));
  const outcome = new Outcome(store);
  let address = `${slugOf(store.title)}.zip`;

  const snippet = (): string =>
    `<script src="${escapeMarkup(runtimeUrl('cuento.js'))}" async></script>\n` +
    `<cuento-player src="${escapeMarkup(address.trim())}"></cuento-player>`;
  const type = ({ target }: Event): void => {
    address = (target as HTMLInputElement).value;
    store.refresh();
  };
  const cautions = (): unknown =>
    [runtimeUrl('cuento.js'), address].map((one) => {
      const reach = reachOf(one);
      return reach === 'anywhere' ? nothing : caution(say(reach, one));
    });

  const file = (as: PackFormat, path: string): unknown =>
    formatButton(
      path,
      say(as),
      say(`${as}Hint`),
      outcome.saving(() => downloadPacked(store, as)),
    );
  const formats = (): unknown =>
    html`${diagnostics.length ? html`<p class="hint">${say('warningsLeft', diagnostics.length)}</p>` : nothing}
      ${formatButton(LINK, say('share'), say('shareHint'), () => store.attempt(() => showShareDialog(store)), 'primary')}
      <div class="formats">${file('html', GLOBE)} ${file('scorm', SCHOOL)} ${file('zip', BOX)}</div>
      ${unused.length ? html`<p class="hint">${say('leftOut', unused.length, listed(unused))}</p>` : nothing}
      <details>
        <summary>${say('snippet')}</summary>
        <div class="copyable">
          <label>${say('snippetAddress')}<input .value=${address} spellcheck="false" @input=${type} /></label>
          ${cautions()}
          <label>${say('snippetCode')}<textarea readonly rows="4" .value=${snippet()}></textarea></label>
          <button @click=${outcome.copy}>${say('copy')}</button>
        </div>
      </details>`;

  store.showDialog({
    styles,
    title: say('publishTitle'),
    isWide: !error,
    body: () =>
      html`${
        error
          ? html`<p>${say('mendFirst')}</p>
              <ul class="problems">
                ${problemRow(store, error)}
              </ul>`
          : formats()
      }
      ${formatButton(
        DOWNLOAD,
        store.say('backup'),
        say('backupHint'),
        outcome.saving(() => downloadBackup(store)),
        'quiet',
      )}
      ${outcome.render()}`,
  });
}
