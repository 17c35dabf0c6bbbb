import { html } from 'lit';
import type { FeatureView } from '../../../stage/feature-view.js';
import { ChallengeSheet } from './view/challenge-sheet.js';
import { styles } from './view/styles.js';

export function createView(): FeatureView {
  const sheet = new ChallengeSheet();
  return {
    styles,
    updated: (context) => sheet.updated(context),
    stop: () => sheet.stop(),
    answers: (context) =>
      context.step.type === 'words' &&
      html`<div class="options">
        <button part="option" @click=${() => context.openSheet(sheet)}>${context.word('words.open')}</button>
      </div>`,
  };
}
