import type { ReactiveController } from 'lit';
import { download, DownloadError } from '../../../files/download.js';
import { FileRefusal } from '../../../files/refusal.js';
import { readSettings } from '../../../reader/settings-file.js';
import type { Settings } from '../../../reader/settings.js';
import { tellPage, troubleOf } from '../../file-trouble.js';
import type { SettingsHost } from '../host.js';

/** Puts the file that `src` names under the reader's own choices. */
export class SiteDefaults implements ReactiveController {
  readonly #host: SettingsHost;
  #request?: AbortController;
  #src?: string;
  #wasUnreachable = false;

  constructor(host: SettingsHost) {
    this.#host = host;
  }

  hostUpdate(): void {
    if (this.#src === this.#host.src) return;
    if (this.#src) this.#apply({});
    this.#src = this.#host.src;
    void this.#load();
  }

  retry(): void {
    if (this.#wasUnreachable) void this.#load();
  }

  #apply(defaults: Partial<Settings>): void {
    this.#host.hub.siteDefaults = defaults;
    this.#host.hub.changed();
  }

  async #load(): Promise<void> {
    const [host, src] = [this.#host, this.#src];
    this.#request?.abort();
    this.#wasUnreachable = false;
    if (!src) return;
    const { signal } = (this.#request = new AbortController());
    try {
      const { bytes } = await download(new URL(src, document.baseURI).href, signal).catch((error) => {
        throw error instanceof DownloadError ? error : new FileRefusal('file.too-large');
      });
      if (!signal.aborted) this.#apply(readSettings(bytes).settings);
    } catch (error) {
      if (signal.aborted) return;
      this.#wasUnreachable = error instanceof DownloadError;
      // It is the webmaster's to mend, so the reader is not troubled with it.
      const trouble = await troubleOf(error, host);
      console.warn('%s', `cuento-settings: ${src}: ${trouble.message()}`);
      tellPage(host, trouble);
    }
  }
}
