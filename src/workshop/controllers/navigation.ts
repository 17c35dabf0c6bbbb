import { recall, remember } from '../drafts/memory.js';
import { goHome, loadDrafts, openDraft } from '../opening/requests.js';
import { openTool } from '../tools/open-tool.js';
import { Controller } from './controller.js';

/** The key, in `history.state`, of the draft that an entry shows. */
const DRAFT = 'cuentoWorkshopDraft';

const draftInHistory = (): string | undefined => history.state?.[DRAFT];

/** Reopens the tab's story after a reload, and makes the browser's Back go from a story to the first screen. */
export class Navigation extends Controller {
  /** While the history and the store are catching up with each other, neither leads. */
  #waitingFor?: 'history' | 'store';

  protected override connected(signal: AbortSignal): void {
    addEventListener('popstate', () => void this.#followHistory(), { signal });
    addEventListener('hashchange', () => void this.#takeAddress(), { signal });
    if (this.hasChanged('start')) void this.#start();
  }

  hostUpdated(): void {
    const { story, isReady } = this.store.state;
    const id = story?.draft.id;
    if (!isReady || this.#waitingFor || !this.hasChanged('draft', id)) return;
    this.#writeHistory(id);
  }

  async #start(): Promise<void> {
    const { store } = this;
    const id = recall('draft');
    // If it is gone, the first screen shows what there is.
    await Promise.all([loadDrafts(store), id && openDraft(store, id).catch(() => {})]);
    await this.#takeAddress();
    // An entry left by a story that is not open must not send the author off the page.
    if (!store.state.story && draftInHistory())
      history.replaceState({ ...history.state, [DRAFT]: undefined }, '');
    store.update({ isReady: true });
  }

  /** The page's own address may be a link for a tool. It is used once, so a reload does not repeat it. */
  async #takeAddress(): Promise<void> {
    const link = new URL(location.href);
    const row = this.store.tools.find((it) => it.takesLink?.(link));
    if (!row) return;
    history.replaceState(history.state, '', link.pathname + link.search);
    await openTool(this.store, row, { links: [link.href] });
  }

  #writeHistory(id?: string): void {
    remember('draft', id ?? '');
    const current = draftInHistory();
    if (id === current) return;
    if (!id) {
      this.#waitingFor = 'history';
      return history.back();
    }
    // The entry that is left gets a state too, which tells it from a link to a part of the page.
    if (!history.state) history.replaceState({}, '');
    history[current ? 'replaceState' : 'pushState']({ ...history.state, [DRAFT]: id }, '');
  }

  async #followHistory(): Promise<void> {
    const { store } = this;
    const id = draftInHistory();
    // A link to a part of the page adds an entry with no state, and is no way out of the story.
    const isAnchor = !history.state && !this.#waitingFor;
    if (this.#waitingFor === 'store' || isAnchor) return;
    if (!this.#waitingFor && id !== store.state.story?.draft.id) {
      this.#waitingFor = 'store';
      await store.attempt(() => (id ? openDraft(store, id) : goHome(store)));
    }
    this.#waitingFor = undefined;
    this.#writeHistory(store.state.story?.draft.id);
  }
}
