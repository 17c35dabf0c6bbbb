import { html, nothing } from 'lit';
import { icon } from '../../elements/icons.js';
import { qrAddress } from '../../sharing/qr-code.js';
import { qrSheet } from '../../sharing/qr-sheet.js';
import { isReaderAddress, shareStory, type Shared } from '../../sharing/share.js';
import { recall, remember } from '../drafts/memory.js';
import { GLOBE, UPLOAD } from '../icons.js';
import { fetchBytes } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import { listed, Outcome } from './outcome.js';
import { downloadPacked, prepareOpenStory } from './prepare.js';
import { styles } from './styles.js';
import { caution, formatButton, openTab, PrintablePage } from './views.js';
import { words } from './words.js';

/** The `leer.html` beside the workshop's page, if its host chose to have one. */
async function siteReader(): Promise<string> {
  try {
    const { href } = new URL('leer.html', document.baseURI);
    return new TextDecoder().decode(await fetchBytes(href)).includes('cuento-shared.js') ? href : '';
  } catch {
    return '';
  }
}

export async function showShareDialog(store: WorkshopStore): Promise<void> {
  const say = words.in(store.language);
  const story = await prepareOpenStory(store);
  const [outcome, sheet] = [new Outcome(store), new PrintablePage()];
  let reader = recall('reader') || (await siteReader());
  let shared: Shared | undefined;
  const share = (): void => {
    shared = isReaderAddress(reader) ? shareStory(story, reader) : undefined;
    if (shared?.code) sheet.set(qrSheet(shared.code, story));
  };
  share();
  const needsReader = !shared || shared.reach !== 'anywhere';

  const changeReader = ({ target }: Event): void => {
    reader = (target as HTMLInputElement).value.trim();
    remember('reader', isReaderAddress(reader) ? reader : '');
    share();
    store.refresh();
  };
  // Closing the system's own sheet rejects, and is no failure.
  const send = (url: string) => (): unknown => navigator.share({ title: story.title, url }).catch(() => {});

  const linkView = (link: string, { code }: Shared): unknown =>
    html`<div class="shared">
      ${code ? html`<img src=${qrAddress(code)} alt=${say('code')} />` : nothing}
      <div class="copyable">
        <p>${say('linkHint')}</p>
        <input readonly aria-label=${say('link')} .value=${link} />
        <div class="buttons">
          <button class="primary" @click=${outcome.copy}>${say('copyLink')}</button>
          ${'share' in navigator ? html`<button @click=${send(link)}>${icon(UPLOAD)}${say('send')}</button>` : nothing}
          <button @click=${() => openTab(link)}>${say('tryLink')}</button>
          ${code ? sheet.button(say('printCode')) : nothing}
        </div>
        ${code ? nothing : html`<p class="hint">${say('noCode')}</p>`}
      </div>
    </div>`;

  const cautions = (): string[] => {
    if (!shared) return [say('noReader')];
    const { link, isTooLongForChats, leftOut, reach } = shared;
    return [
      ...(reach === 'anywhere' ? [] : [say(reach, new URL(reader).host || reader)]),
      ...(leftOut.length ? [say('ownFiles', listed(leftOut))] : []),
      ...(isTooLongForChats ? [say(link ? 'tooLongForChats' : 'tooLong')] : []),
    ];
  };

  store.showDialog({
    styles,
    title: say('shareTitle'),
    isWide: true,
    onClose: sheet.release,
    body: () =>
      html`${cautions().map(caution)}
        ${
          cautions().length
            ? formatButton(
                GLOBE,
                say('htmlInstead'),
                say('htmlHint'),
                outcome.saving(() => downloadPacked(store, 'html')),
              )
            : nothing
        }
        ${shared?.link ? linkView(shared.link, shared) : nothing}
        <details ?open=${needsReader}>
          <summary>${say('reader')}</summary>
          <label>
            ${say('readerHint')}
            <input
              type="url"
              placeholder="https://…/leer.html"
              spellcheck="false"
              .value=${reader}
              @input=${changeReader}
            />
          </label>
        </details>
        ${outcome.render()}`,
  });
}
