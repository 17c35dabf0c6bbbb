import { html, nothing } from 'lit';
import type { PackFormat } from '../../authoring/pack.js';
import { downloadBackup } from '../download.js';
import { BOX, DOWNLOAD, GLOBE, SCHOOL } from '../icons.js';
import { loadCode } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import { problemRow } from '../views/problems.js';
import { listed, Outcome } from './outcome.js';
import { downloadPacked, prepareOpenStory } from './prepare.js';
import { showShareDialog } from './share-dialog.js';
import { snippetView } from './snippet-view.js';
import { styles } from './styles.js';
import { formatButton, LINK, PRINTER } from './views.js';
import { words } from './words.js';

export async function open(store: WorkshopStore): Promise<void> {
  const say = words.in(store.language);
  const { diagnostics } = await store.story.analysed();
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const story = error ? undefined : await prepareOpenStory(store);
  const unused = [...store.story.files.keys()].filter((path) => !story?.paths.includes(path));
  const outcome = new Outcome(store);
  const snippet = story && snippetView(store, story, outcome);
  const print = async (): Promise<void> =>
    (await loadCode(import('./print-dialog.js'))).showPrintDialog(store);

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
      <div class="formats">
        ${file('html', GLOBE)}
        ${formatButton(PRINTER, say('print'), say('printHint'), () => store.attempt(print))}
        ${file('scorm', SCHOOL)} ${file('zip', BOX)}
      </div>
      ${unused.length ? html`<p class="hint">${say('leftOut', unused.length, listed(unused))}</p>` : nothing}
      ${snippet?.()}`;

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
