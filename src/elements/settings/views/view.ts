import type { Settings } from '../../../reader/settings.js';
import type { SettingsHost } from '../host.js';
import type { SettingsState } from '../store.js';

export interface SettingsRequests {
  change(change: Partial<Settings>): void;
  typeSeconds(text: string): void;
  saveFile(): void;
  pickFile(): void;
  loadFile(input: HTMLInputElement): void;
  close(): void;
}

/** What each of the settings' views is given. */
export interface SettingsView {
  host: SettingsHost;
  state: Readonly<SettingsState>;
  /** Nothing where the browser cannot speak at all. */
  voiceCount?: number;
  requests: SettingsRequests;
}
