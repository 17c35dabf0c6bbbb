import { html } from 'lit';
import { languageName } from '../../../i18n/language-names.js';
import { icon, SLIDERS, SOUND_OFF, SOUND_ON } from '../../icons.js';
import { CHEVRON, FOLDER, SAVE, SPEECH } from '../icons.js';
import { language, motion, pace, textSize, toggle } from './controls.js';
import type { SettingsView } from './view.js';

function voiceTrouble({ host: { word, hub, language }, voiceCount }: SettingsView): string | undefined {
  if (voiceCount === undefined) return word('voice.unsupported');
  const trouble = hub.voiceTrouble;
  if (trouble) return word(`voice.${trouble.reason}`, languageName(trouble.language, language));
  if (!voiceCount) return word('voice.none');
}

function files({ host: { word }, state: { loaded, refusal }, requests }: SettingsView): unknown {
  const news = loaded && word(loaded.unknown ? 'file.loaded-but' : 'file.loaded', loaded.unknown);
  return html`<div class="files">
    <div class="row">
      <button part="button" @click=${requests.saveFile}>${icon(SAVE)}${word('file.save')}</button>
      <button part="button" @click=${requests.pickFile}>${icon(FOLDER)}${word('file.load')}</button>
      <input
        type="file"
        hidden
        accept=".json,.txt"
        @change=${({ target }: Event) => requests.loadFile(target as HTMLInputElement)}
      />
    </div>
    <div role="status">${news && html`<p class="note" part="message">${news}</p>`}</div>
    ${
      refusal &&
      html`<p class="note refusal" part="message" role="alert">
        <b>${word('file.refused')}</b> ${refusal.message()}
      </p>`
    }
  </div>`;
}

function panel(view: SettingsView): unknown {
  const { settings } = view.host.hub;
  const trouble = settings.readAloud ? voiceTrouble(view) : undefined;
  return html`<div class="panel ${settings.textSize}" part="panel">
    <div class="column">
      <div class="setting" part="setting">
        ${toggle(view, 'sound', settings.sound ? SOUND_ON : SOUND_OFF)}
      </div>
      ${pace(view)}
      <div class="setting" part="setting">
        ${toggle(view, 'readAloud', SPEECH)}
        <div id="voice" role="status">${trouble && html`<p class="note" part="message">${trouble}</p>`}</div>
      </div>
    </div>
    <div class="column">${textSize(view)}${motion(view)}${language(view)}</div>
    ${files(view)}
  </div>`;
}

export function settings(view: SettingsView): unknown {
  const { host, requests } = view;
  if (host.open) return panel(view);
  return html`<details @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && requests.close()}>
    <summary part="summary">${icon(SLIDERS)}${host.word('settings')}${icon(CHEVRON)}</summary>
    ${panel(view)}
  </details>`;
}
