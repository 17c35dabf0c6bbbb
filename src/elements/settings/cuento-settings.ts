import type { PropertyDeclarations } from 'lit';
import { LazyElement } from '../lazy-element.js';

/**
 * The reader's settings. They apply at once in every element and tab, and are there on the next visit.
 *
 * @tag cuento-settings
 * @attr {string} lang - Language of the controls.
 * @attr {'light' | 'dark'} theme - Overrides the system's colour scheme.
 *
 * @fires cuento-settings-change - The reader changed a setting, or loaded a file of them.
 * @fires cuento-error - The file that `src` names cannot be used.
 *
 * @csspart frame - The whole element.
 * @csspart summary - The button that shows and hides the settings.
 * @csspart panel - All the settings.
 * @csspart setting - One of them.
 * @csspart switch - A control that is on or off.
 * @csspart choice - One of a setting's values.
 * @csspart field - The seconds, and the language chooser.
 * @csspart button - A button.
 * @csspart message - What is said of a file, or of the voice.
 */
export class CuentoSettings extends LazyElement {
  static override properties: PropertyDeclarations = {
    src: {},
    open: { type: Boolean },
    languages: { attribute: false },
  };

  /** URL of a `configuracion.json` with the site's defaults. What the reader chose wins over it. */
  src?: string;
  /** Shows every setting, with no button and no box around them. */
  open?: boolean;
  /** Codes to offer besides the languages of the controls, such as a story's translations. */
  languages?: string[];

  /** @internal */
  protected loadCode(): Promise<typeof import('./set-up.js')> {
    return import('./set-up.js');
  }
}
