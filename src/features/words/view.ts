import { html } from 'lit';
import type { FeatureView, ViewContext } from '../../stage/feature-view.js';
import type { ChallengeSheet } from './view/challenge-sheet.js';
import { styles } from './view/styles.js';

/** The table's code comes after the first line. Until it does, a turn's options show as any others do. */
export function createView(): FeatureView {
  let sheet: ChallengeSheet | undefined;
  let isLoading = false;

  function load({ update }: ViewContext): void {
    if (sheet || isLoading) return;
    isLoading = true;
    import('./view/challenge-sheet.js').then(
      ({ ChallengeSheet }) => {
        sheet = new ChallengeSheet();
        update();
      },
      () => (isLoading = false),
    );
  }

  return {
    styles,
    shown: load,
    updated: (context) => sheet?.updated(context),
    stop: () => sheet?.stop(),
    answers: (context) =>
      sheet &&
      context.step.type === 'words' &&
      html`<div class="options">
        <button part="option" @click=${() => context.openSheet(sheet)}>${context.word('words.open')}</button>
      </div>`,
  };
}
