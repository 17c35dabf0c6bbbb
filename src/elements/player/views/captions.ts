import { css, html } from 'lit';
import { wordsForStep } from '../../../i18n/step-words.js';
import { nameKey } from '../../../model/names.js';
import { isStep, type ActionStep, type SceneStep, type Step } from '../../../model/step.js';
import { fillIn } from '../../../model/words.js';
import { traitsOf } from '../../../stage/action-traits.js';
import type { PageAction } from '../../page-extensions.js';
import type { Part, Player, View } from '../player.js';
import { speakerOf } from './story-text.js';

/** The sound file that a step plays. */
function fileOf(step: Step): string | undefined {
  if (isStep(step, 'music')) return step.file;
  if (traitsOf(step).sound === 'file') return `${(step as ActionStep).args[0]}`;
}

/** In words, what a step shows or sounds like without them. */
function wordsFor({ host: { word }, store }: Player, step: Step): string | undefined {
  const session = store.session!;
  const file = fileOf(step);
  const described = file && session.describe(file);
  if (described) return described;
  if (isStep(step, 'music')) return file && word('music');
  const { background } = step as Partial<SceneStep>;
  const own =
    isStep(step, 'action') && (session.story.actions.get(nameKey(step.name)) as PageAction).description;
  return (
    (background && session.describe(background)) ||
    (own && step.text === undefined && fillIn(own, [speakerOf(step), ...step.args])) ||
    wordsForStep(step, word, session.text)
  );
}

const isUnderWay = (step: Step, shown: Step): boolean =>
  isStep(step, 'action') && (step === shown || (isStep(shown, 'pause') && !!step.together));

/** The step and those that led to it, each with its words. */
function described(player: Player): [Step, string][] {
  const { playback, step } = player.store;
  return [...playback!.passed, step!].flatMap((each): [Step, string][] => {
    const words = wordsFor(player, each);
    return words ? [[each, words]] : [];
  });
}

/** Heard by a screen reader, and seen for sounds and for moves where there is no motion. */
const onStage: View = (player) => {
  const { host, store } = player;
  const session = store.session!;
  const note = ([step, words]: [Step, string]): unknown => {
    const isSound = !!fileOf(step);
    const isDoing = !isSound && isUnderWay(step, store.step!);
    const isSeen = isSound || (isDoing && (host.calm || traitsOf(step).captioned));
    const isAuthors = [...session.story.descriptions.values()].some((it) => session.text(it) === words);
    const language = isAuthors ? session.languageOf(words, { type: 'narrate' }) : host.language;
    const sign = isSound ? html`<i aria-hidden="true">♪ </i>` : '';
    return html`<span
      class="${isSeen ? 'caption' : 'unseen'} ${isDoing ? 'doing' : ''}"
      lang=${language}
      dir="auto"
      >${sign}${words}
    </span>`;
  };
  return html`<p class="captions" part="captions">${described(player).map(note)}</p>`;
};

/** An action would leave a panel blank, so there its words show. */
const inPanel: View = (player) => {
  const shown = player.store.step!;
  const deeds = described(player).filter(([step]) => !fileOf(step) && isUnderWay(step, shown));
  return (
    deeds.length > 0 &&
    html`<p class="deeds" aria-hidden="true" data-words=${deeds.map(([, words]) => words).join(' ')}></p>`
  );
};

const styles = css`
  .captions {
    position: absolute;
    top: 0.4em;
    inset-inline: 0.4em auto;
    display: grid;
    justify-items: start;
    gap: 2px;
    max-width: calc(100% - 0.8em);
    font-size: max(16px, 1.6cqw * var(--wanted));
    pointer-events: none;
  }
  .captions[data-place~='end'] {
    inset-inline: auto 0.4em;
    justify-items: end;
  }
  .captions[data-place~='bottom'] {
    top: auto;
    bottom: 0.4em;
  }
  .caption {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    color: #fff;
    background: #261f3d;
  }
  :is(.below, .beside) .caption.doing {
    position: absolute;
    opacity: 0;
  }
  .deeds {
    font: italic calc(1em * max(1.15, var(--text))) var(--cuento-narration-font, Georgia, serif);
    text-align: center;
    color: var(--soft);
  }
  /* The captions hold the text, so that a search or a screen reader finds it once. */
  .deeds::after {
    content: attr(data-words);
  }
  .over .deeds {
    display: none;
  }
`;

export const captions: Part = { styles: [styles], views: { captions: onStage, told: inPanel } };
