import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { messageLanguage } from '../i18n/diagnostics/explain.js';
import { Autosave } from './controllers/autosave.js';
import { Checker } from './controllers/checker.js';
import { Dialogs } from './controllers/dialogs.js';
import { Editor } from './controllers/editor.js';
import { FileDrop } from './controllers/file-drop.js';
import { Focus } from './controllers/focus.js';
import { LibraryLoader } from './controllers/library.js';
import { MapLayout } from './controllers/map-layout.js';
import { Navigation } from './controllers/navigation.js';
import { Notices } from './controllers/notices.js';
import { Preview } from './controllers/preview.js';
import { SoundSample } from './controllers/sound-sample.js';
import { Width } from './controllers/width.js';
import { recall } from './drafts/memory.js';
import { WorkshopStore } from './store.js';
import { STYLES } from './styles/index.js';
import { TOOLS } from './tools/table.js';
import { workshopView } from './views/workshop.js';

/** `Dialogs` comes before those that move the focus, since a closing dialog gives it back. */
const CONTROLLERS = [
  Width,
  Autosave,
  Checker,
  Dialogs,
  Focus,
  Editor,
  Preview,
  MapLayout,
  LibraryLoader,
  SoundSample,
  FileDrop,
  Navigation,
  Notices,
];

/**
 * Where a story is written, tried and published.
 *
 * @tag cuento-workshop
 * @attr {string} lang - Spanish or English. The author's own choice wins.
 * @attr {'light' | 'dark'} theme - Overrides the system's colour scheme.
 */
export class CuentoWorkshop extends LitElement {
  static override styles = STYLES;
  static override properties: PropertyDeclarations = { gallery: {}, pageLanguage: { attribute: 'lang' } };

  /** URL of a library folder with an `index.json`, whose stories' pictures and sounds join the gallery. */
  gallery?: string;
  readonly #store = new WorkshopStore(TOOLS);

  constructor() {
    super();
    this.#store.subscribe(() => this.requestUpdate());
    for (const Controller of CONTROLLERS) this.addController(new Controller(this, this.#store));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('pageLanguage')) return;
    const wanted = recall('language') || this.closest('[lang]')?.getAttribute('lang') || 'es';
    this.#store.update({ language: messageLanguage(wanted) });
  }

  protected override render(): unknown {
    return workshopView(this.#store);
  }
}
