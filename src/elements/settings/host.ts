import type { CuentoElement } from '../cuento-element.js';

/** What the settings' controllers and views read of their element. */
export interface SettingsHost extends CuentoElement {
  readonly src?: string;
  readonly open?: boolean;
  readonly languages?: string[];
}
