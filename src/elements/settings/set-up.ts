import { changeSettings } from '../change-settings.js';
import { listenWhileConnected } from '../page-listeners.js';
import { ReaderFile } from './controllers/reader-file.js';
import { SiteDefaults } from './controllers/site-defaults.js';
import type { SettingsHost } from './host.js';
import { SettingsStore } from './store.js';
import { styles } from './styles.js';
import { settings } from './views/panel.js';
import type { SettingsRequests } from './views/view.js';

export function setUp(host: SettingsHost): () => unknown {
  const update = (): void => host.requestUpdate();
  const store = new SettingsStore(update);
  const defaults = new SiteDefaults(host);
  const file = new ReaderFile(host, store);
  // Some browsers have none.
  const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;

  const requests: SettingsRequests = {
    change(change) {
      if ('dialogueTime' in change) store.forgetWrongSeconds();
      changeSettings(host, change);
    },
    typeSeconds(text) {
      const dialogueTime = store.typeSeconds(text);
      if (dialogueTime) changeSettings(host, { dialogueTime });
    },
    saveFile: () => file.save(),
    pickFile: () => host.shadowRoot!.querySelector<HTMLElement>('[type=file]')!.click(),
    loadFile: (input) => void file.load(input),
    close() {
      host.shadowRoot!.querySelector('details')!.open = false;
      host.shadowRoot!.querySelector('summary')!.focus();
    },
  };

  host.addController(defaults);
  host.addController(listenWhileConnected(window, ['online'], () => defaults.retry()));
  host.addController(listenWhileConnected(speech, ['voiceschanged'], update));
  host.addStyles(styles);
  return () => settings({ host, state: store.state, voiceCount: speech?.getVoices?.().length, requests });
}
