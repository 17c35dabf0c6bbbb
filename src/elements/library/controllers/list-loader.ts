import type { ReactiveController } from 'lit';
import type { Catalog } from '../../../files/catalog-index.js';
import { loadCatalog } from '../../../files/catalog.js';
import { whenParsed } from '../../../files/inline.js';
import { tellPage, troubleOf } from '../../file-trouble.js';
import type { LibraryHost } from '../host.js';
import type { LibraryStore } from '../store.js';

async function linkedStories(host: Element): Promise<Catalog> {
  await whenParsed(host);
  const links = [...host.querySelectorAll<HTMLAnchorElement>('a[href]')];
  return { entries: links.map((link) => ({ src: link.href, label: link.textContent.trim() || undefined })) };
}

/** Gets the list of stories from `src`, or from the element's links, and again whenever they change. */
export class ListLoader implements ReactiveController {
  readonly #host: LibraryHost;
  readonly #store: LibraryStore;
  #request?: AbortController;
  #src?: string;

  constructor(host: LibraryHost, store: LibraryStore) {
    this.#host = host;
    this.#store = store;
    const links = new MutationObserver(() => host.src || this.load());
    links.observe(host, { childList: true, subtree: true, attributeFilter: ['href'] });
    void this.load();
  }

  hostUpdate(): void {
    if (this.#src !== this.#host.src) void this.load();
  }

  async load(): Promise<void> {
    const host = this.#host;
    const src = (this.#src = host.src);
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    this.#store.clearList();
    try {
      const catalog = await (src ? loadCatalog(src, signal) : linkedStories(host));
      if (!signal.aborted) this.#store.setList(catalog);
    } catch (error) {
      if (signal.aborted) return;
      const trouble = await troubleOf(error, host);
      if (signal.aborted) return;
      this.#store.failList(trouble);
      tellPage(host, trouble);
    }
  }
}
