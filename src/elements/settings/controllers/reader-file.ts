import { FileRefusal } from '../../../files/refusal.js';
import {
  MAX_SETTINGS_BYTES,
  readSettings,
  SETTINGS_FILE,
  writeSettings,
} from '../../../reader/settings-file.js';
import { changeSettings } from '../../change-settings.js';
import { troubleOf } from '../../file-trouble.js';
import { saveFile } from '../../save-file.js';
import type { SettingsHost } from '../host.js';
import type { SettingsStore } from '../store.js';

/** Saves the reader's settings to a file, and loads them from one. */
export class ReaderFile {
  readonly #host: SettingsHost;
  readonly #store: SettingsStore;

  constructor(host: SettingsHost, store: SettingsStore) {
    this.#host = host;
    this.#store = store;
  }

  /** A file would not hold the seconds that the field shows, so a wrong value there is pointed out instead. */
  save(): void {
    const field = this.#host.shadowRoot!.querySelector<HTMLInputElement>('.seconds input');
    if (field && this.#store.state.wrongSeconds !== undefined) field.focus();
    else saveFile(writeSettings(this.#host.hub.settings), SETTINGS_FILE, 'application/json');
  }

  async load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    this.#store.reportFile({});
    try {
      const bytes = await file
        .slice(0, MAX_SETTINGS_BYTES + 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new FileRefusal('file.unreadable')));
      const { settings, unknown } = readSettings(new Uint8Array(bytes));
      changeSettings(this.#host, settings);
      this.#store.forgetWrongSeconds();
      this.#store.reportFile({ loaded: { unknown } });
    } catch (error) {
      this.#store.reportFile({ refusal: await troubleOf(error, this.#host) });
    }
    // Otherwise choosing the same file again, once mended, would be no change.
    input.value = '';
  }
}
