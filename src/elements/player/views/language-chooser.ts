import { css, html } from 'lit';
import { languageName } from '../../../i18n/language-names.js';
import { changeSettings } from '../../change-settings.js';
import type { Part, View } from '../player.js';

/** For the cover of a story that has translations. */
const view: View = ({ host, store }) => {
  const { languages, language } = store.session!;
  if (languages.length < 2) return;
  const choose = (event: Event): void =>
    changeSettings(host, { language: (event.target as HTMLSelectElement).value });
  return html`<select part="button" aria-label=${host.word('language')} @change=${choose}>
    ${languages.map(
      (code) =>
        html`<option value=${code} lang=${code} .selected=${code === language}>
          ${languageName(code)}
        </option>`,
    )}
  </select>`;
};

const styles = css`
  select {
    min-height: 44px;
    padding: 0 0.6em;
    border: 2px solid transparent;
    border-radius: 1.5em;
    font: inherit;
    text-transform: capitalize;
    color: inherit;
    background: var(--tint);
  }
`;

export const languageChooser: Part = { styles: [styles], views: { 'cover-buttons': view } };
