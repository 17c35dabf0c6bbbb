import { html, nothing } from 'lit';
import type { PreparedStory } from '../../authoring/prepared-story.js';
import { reachOf } from '../../authoring/reach.js';
import { slugOf } from '../../authoring/slug.js';
import { snippetOf } from '../../authoring/snippet.js';
import { plainPath } from '../../files/catalog-entry.js';
import type { CodeHints } from '../../files/code-hints.js';
import { isRecord, readJson } from '../../files/json.js';
import { fetchBytes, runtimeUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import type { Outcome } from './outcome.js';
import { caution } from './views.js';
import { words } from './words.js';

const NO_HINTS: CodeHints = { library: [], art: [], deferred: [], features: [] };

/** The code to paste into a page, as `cuento snippet` prints it. */
export function snippetView(store: WorkshopStore, story: PreparedStory, outcome: Outcome): () => unknown {
  const say = words.in(store.language);
  const addresses = { story: `${slugOf(story.title)}.zip`, dist: runtimeUrl('.') };
  // Hints only make the story start sooner, so the snippet does without them until they come.
  let hints = NO_HINTS;
  void fetchBytes(runtimeUrl('hints.json')).then(
    (bytes) => {
      const read = readJson(new TextDecoder().decode(bytes));
      if (isRecord(read)) hints = read as unknown as CodeHints;
      store.refresh();
    },
    () => {},
  );

  function code(): string {
    // The address of the zip or of the guion, or else of the folder that the zip unpacks to.
    const [, at = '', name = 'guion.txt'] =
      /^(.*?)([^/]*\.(?:zip|txt))?$/i.exec(addresses.story.trim()) ?? [];
    const { text: guion, inspection, paths } = story;
    return snippetOf({
      guion,
      inspection,
      paths,
      hints,
      name: plainPath(name),
      at: at || '.',
      dist: addresses.dist.trim(),
    });
  }

  const field = (which: keyof typeof addresses, label: string): unknown => {
    const reach = reachOf(addresses[which]);
    const change = ({ target }: Event): void => {
      addresses[which] = (target as HTMLInputElement).value;
      store.refresh();
    };
    return html`<label
        >${label}<input .value=${addresses[which]} spellcheck="false" @input=${change}
      /></label>
      ${reach === 'anywhere' ? nothing : caution(say(reach, addresses[which]))}`;
  };

  return () =>
    html`<details>
      <summary>${say('snippet')}</summary>
      <div class="copyable">
        ${field('story', say('snippetAddress'))} ${field('dist', say('snippetDist'))}
        <label>${say('snippetCode')}<textarea readonly rows="4" .value=${code()}></textarea></label>
        <button @click=${outcome.copy}>${say('copy')}</button>
      </div>
    </details>`;
}
