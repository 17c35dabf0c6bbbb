import { html, nothing } from 'lit';
import { icon } from '../../elements/icons.js';
import { packBook, paperLimits } from '../../sharing/book/book.js';
import { download } from '../download.js';
import { DOWNLOAD } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import { Outcome } from './outcome.js';
import { prepareOpenStory, readDist } from './prepare.js';
import { styles } from './styles.js';
import { PrintablePage } from './views.js';
import { words } from './words.js';

export async function showPrintDialog(store: WorkshopStore): Promise<void> {
  const say = words.in(store.language);
  const story = await prepareOpenStory(store);
  const limits = paperLimits(story.inspection, store.language);
  const book = await packBook(story, readDist);
  const [outcome, page] = [new Outcome(store), new PrintablePage()];
  page.set(book.bytes);

  const limitsView = html`<div class="caution">
    <b>${say('paperLimits')}</b>
    <ul class="paper-limits">
      ${limits.map((limit) => html`<li>${limit}</li>`)}
    </ul>
  </div>`;
  store.showDialog({
    styles,
    title: say('printTitle'),
    onClose: page.release,
    body: () =>
      html`<p>${say('bookHint')}</p>
        ${limits.length ? limitsView : nothing} ${page.button(say('openBook'), 'primary')}
        <button @click=${outcome.saving(() => download(book))}>${icon(DOWNLOAD)}${say('saveBook')}</button>
        ${outcome.render()}`,
  });
}
