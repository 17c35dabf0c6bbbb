import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { languageName } from '../../../i18n/language-names.js';
import { controlLanguages } from '../../../i18n/languages.js';
import { MAX_DIALOGUE_SECONDS, SETTING_CHECKS, type Settings } from '../../../reader/settings.js';
import { icon, PLAY, PLUS } from '../../icons.js';
import { CLOCK, GLOBE, HAND, LETTER, MINUS, RUNNING, SCREEN, STANDING } from '../icons.js';
import type { SettingsView } from './view.js';

const FIRST_SECONDS = 5;

/** The last part of its word's key, its icon, and its value if that is not the same as the first. */
type Choice = [name: string, icon: string, value?: number];

export function toggle({ host, requests }: SettingsView, name: 'sound' | 'readAloud', path: string): unknown {
  return html`<label class="line">
    ${icon(path)}<span>${host.word(name)}</span>
    <input
      type="checkbox"
      role="switch"
      part="switch"
      aria-describedby=${name === 'readAloud' ? 'voice' : nothing}
      .checked=${live(host.hub.settings[name])}
      @change=${({ target }: Event) => requests.change({ [name]: (target as HTMLInputElement).checked })}
    />
  </label>`;
}

function choices(
  { host, requests }: SettingsView,
  setting: keyof Settings,
  all: Choice[],
  more?: unknown,
): unknown {
  const choice = ([name, path, value]: Choice): unknown =>
    html`<label class="choice is-${name}" part="choice">
      <input
        type="radio"
        name=${setting}
        .checked=${live(host.hub.settings[setting] === (value ?? name))}
        @change=${() => requests.change({ [setting]: value ?? name })}
      />
      <span>${icon(path)}${host.word(`${setting}.${name}`)}</span>
    </label>`;
  return html`<fieldset class="setting" part="setting">
    <legend>${host.word(setting)}</legend>
    <div class="choices">${all.map(choice)}</div>
    ${more}
  </fieldset>`;
}

function secondsField({ host, state: { wrongSeconds }, requests }: SettingsView, seconds: number): unknown {
  const isRight = SETTING_CHECKS.dialogueTime;
  const [less, more] = [Math.ceil(seconds) - 1, Math.floor(seconds) + 1];
  const stepTo = (dialogueTime?: number): unknown =>
    isRight(dialogueTime) && requests.change({ dialogueTime });
  const step = (path: string, key: string, to: number): unknown =>
    html`<button
      part="button"
      aria-label=${host.word(key)}
      aria-disabled=${!isRight(to)}
      @click=${() => stepTo(to)}
    >
      ${icon(path)}
    </button>`;
  const isWrong = wrongSeconds !== undefined;
  // Not `type="number"`: where the browser's language has a decimal point, it drops a typed comma.
  return html`<div class="row seconds">
      ${step(MINUS, 'less-time', less)}
      <label>
        <input
          part="field"
          inputmode="decimal"
          role="spinbutton"
          aria-valuenow=${seconds}
          aria-invalid=${isWrong}
          aria-describedby="seconds-range"
          .value=${wrongSeconds ?? seconds.toLocaleString(host.language)}
          @change=${({ target }: Event) => requests.typeSeconds((target as HTMLInputElement).value)}
          @keydown=${({ key }: KeyboardEvent) => stepTo({ ArrowDown: less, ArrowUp: more }[key])}
        />
        ${host.word('seconds')}
      </label>
      ${step(PLUS, 'more-time', more)}
    </div>
    <div id="seconds-range" role="status">
      ${isWrong ? html`<p class="note refusal" part="message">${host.word('seconds-range', MAX_DIALOGUE_SECONDS)}</p>` : nothing}
    </div>`;
}

export function pace(view: SettingsView): unknown {
  const { dialogueTime } = view.host.hub.settings;
  const isFixed = typeof dialogueTime === 'number';
  const all: Choice[] = [
    ['auto', PLAY],
    ['manual', HAND],
    ['fixed', CLOCK, isFixed ? dialogueTime : FIRST_SECONDS],
  ];
  return choices(view, 'dialogueTime', all, isFixed ? secondsField(view, dialogueTime) : nothing);
}

export const textSize = (view: SettingsView): unknown =>
  choices(view, 'textSize', [
    ['normal', LETTER],
    ['large', LETTER],
    ['huge', LETTER],
  ]);

export const motion = (view: SettingsView): unknown =>
  choices(view, 'motion', [
    ['auto', SCREEN],
    ['reduced', STANDING],
    ['full', RUNNING],
  ]);

export function language({ host, requests }: SettingsView): unknown {
  const chosen = host.hub.settings.language;
  const option = (code: string): unknown => {
    const name = code === 'auto' ? host.word('language.auto') : languageName(code);
    return html`<option
      value=${code}
      lang=${code === 'auto' ? nothing : code}
      .selected=${live(code === chosen)}
    >
      ${name.charAt(0).toUpperCase() + name.slice(1)}
    </option>`;
  };
  return html`<div class="setting line" part="setting">
    ${icon(GLOBE)}<label for="language">${host.word('language')}</label>
    <select
      id="language"
      part="field"
      @change=${({ target }: Event) => requests.change({ language: (target as HTMLSelectElement).value })}
    >
      ${[...new Set(['auto', ...controlLanguages(), ...(host.languages ?? []), chosen])].map(option)}
    </select>
  </div>`;
}
