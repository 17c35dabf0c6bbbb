import { SETTING_CHECKS } from '../../reader/settings.js';
import type { Trouble } from '../file-trouble.js';
import { Store } from '../store.js';

/** What this one element shows besides the settings themselves, which are the page's hub's. */
export interface SettingsState {
  /** What is in the field of seconds, if it is no right value. */
  wrongSeconds?: string;
  /** A file was loaded, with these names in it that are no settings. */
  loaded?: { unknown: string };
  /** Why a file was not loaded. */
  refusal?: Trouble;
}

export class SettingsStore extends Store<SettingsState> {
  constructor(onChange: () => void) {
    super({}, onChange);
  }

  /** Gives the seconds, with a decimal comma or point, if they are a right value. */
  typeSeconds(text: string): number | undefined {
    const seconds = /^\s*\d*[.,]?\d+\s*$/.test(text) ? Number(text.replace(',', '.')) : NaN;
    const isRight = SETTING_CHECKS.dialogueTime(seconds);
    this.change({ wrongSeconds: isRight ? undefined : text });
    return isRight ? seconds : undefined;
  }

  forgetWrongSeconds(): void {
    this.change({ wrongSeconds: undefined });
  }

  reportFile({ loaded, refusal }: Pick<SettingsState, 'loaded' | 'refusal'>): void {
    this.change({ loaded, refusal });
  }
}
