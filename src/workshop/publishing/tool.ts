import { html, nothing } from 'lit';
import { escapeMarkup } from '../../authoring/markup.js';
import { packStory, type PackFormat } from '../../authoring/pack.js';
import { slugOf } from '../../authoring/slug.js';
import { neededPaths } from '../../authoring/used-files.js';
import { icon } from '../../elements/icons.js';
import { download, downloadBackup } from '../download.js';
import { BOX, DOWNLOAD, GLOBE, SCHOOL } from '../icons.js';
import { runtimeScript, runtimeUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import { problemRow } from '../views/problems.js';
import { styles } from './styles.js';
import { words } from './words.js';

const MOST_NAMED = 8;

async function downloadPacked(
  { story: { text, files }, title }: WorkshopStore,
  as: PackFormat,
): Promise<string> {
  const [player, bridge] = await Promise.all([
    as === 'zip' ? undefined : runtimeScript('cuento-all.js'),
    as === 'scorm' ? runtimeScript('cuento-scorm.js') : undefined,
  ]);
  const name = `${title.replace(/[\\/:*?"<>|.\p{C}]+/gu, ' ').trim()}/guion.txt`;
  return download(await packStory({ as, guion: text, name, files, scripts: { player, bridge } }));
}

const FORMATS = [
  ['html', GLOBE],
  ['scorm', SCHOOL],
  ['zip', BOX],
] as const;

export async function open(store: WorkshopStore): Promise<void> {
  const { story } = store;
  const say = words.in(store.language);
  await story.analysed();
  let address = `${slugOf(store.title)}.zip`;
  let outcome = '';

  const save = (make: () => string | Promise<string>) => () =>
    store.attempt(async () => {
      outcome = '';
      outcome = say('downloaded', await make());
    });
  const snippet = (): string =>
    `<script src="${escapeMarkup(runtimeUrl('cuento.js'))}" async></script>\n` +
    `<cuento-player src="${escapeMarkup(address.trim())}"></cuento-player>`;
  const copy = async ({ target }: Event): Promise<void> => {
    (target as Element).parentElement!.querySelector('textarea')!.select();
    try {
      await navigator.clipboard.writeText(snippet());
      outcome = say('copied');
    } catch {
      outcome = say('copyByHand');
    }
  };
  const type = ({ target }: Event): void => {
    address = (target as HTMLInputElement).value;
    store.refresh();
  };

  const leftOut = (): unknown => {
    const paths = [...story.files.keys()];
    const needed = new Set(neededPaths(story.analysis!, paths, 'guion.txt'));
    const unused = paths.filter((path) => !needed.has(path));
    const named = unused.slice(0, MOST_NAMED).join(', ') + (unused.length > MOST_NAMED ? '…' : '');
    return unused.length ? html`<p class="hint">${say('leftOut', unused.length, named)}</p>` : nothing;
  };

  const formats = (warnings: number): unknown =>
    html`${warnings ? html`<p class="hint">${say('warningsLeft', warnings)}</p>` : nothing}
      ${FORMATS.map(
        ([as, path], at) =>
          html`<button class="format ${at ? '' : 'primary'}" @click=${save(() => downloadPacked(store, as))}>
            ${icon(path)}<span><b>${say(as)}</b> ${say(`${as}Hint`)}</span>
          </button>`,
      )}
      ${leftOut()}
      <details>
        <summary>${say('snippet')}</summary>
        <label>${say('snippetAddress')}<input .value=${address} spellcheck="false" @input=${type} /></label>
        <label>${say('snippetCode')}<textarea readonly rows="4" .value=${snippet()}></textarea></label>
        <button @click=${(event: Event) => store.attempt(() => copy(event))}>${say('copy')}</button>
      </details>`;

  store.showDialog({
    styles,
    title: say('publishTitle'),
    body() {
      const diagnostics = story.analysis?.diagnostics ?? [];
      const error = diagnostics.find(({ severity }) => severity === 'error');
      return html`${
          error
            ? html`<p>${say('mendFirst')}</p>
                <ul class="problems">
                  ${problemRow(store, error)}
                </ul>`
            : formats(diagnostics.length)
        }
        <button class="format quiet" @click=${save(() => downloadBackup(store))}>
          ${icon(DOWNLOAD)}<span><b>${store.say('backup')}</b> ${say('backupHint')}</span>
        </button>
        <p class="outcome" role="status">${outcome}</p>`;
    },
  });
}
