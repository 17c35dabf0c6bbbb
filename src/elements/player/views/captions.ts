import { css, html } from 'lit';
import { nameKey } from '../../../model/names.js';
import { isStep, type ActionStep, type Step } from '../../../model/step.js';
import { fillIn } from '../../../model/words.js';
import { traitsOf } from '../../../stage/action-traits.js';
import type { PageAction } from '../../page-extensions.js';
import type { Part, Player, View } from '../player.js';
import { languageOf } from '../store/language-of.js';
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
  if (isStep(step, 'scene')) return step.background && session.describe(step.background);
  if (isStep(step, 'music')) return file && word('music');
  if (!isStep(step, 'action') || step.text !== undefined) return;
  const [argument = ''] = step.args.map(String);
  const { description = '' } = session.story.actions.get(nameKey(step.name)) as PageAction;
  return (
    fillIn(description, [speakerOf(step), ...step.args]) ||
    word(`does.${step.name}`, speakerOf(step), session.text(argument))
  );
}

/** Words for the step and those that led to it: seen for sounds, and for moves where there is no motion or no line. */
const view: View = (player) => {
  const { host, store } = player;
  const session = store.session!;
  const step = store.step!;
  const isUnderWay = (each: Step): boolean =>
    each === step || (isStep(step, 'pause') && !!(each as ActionStep).together);
  const kindOf = (each: Step): string => {
    if (fileOf(each)) return 'caption';
    return !isUnderWay(each) ? 'unseen' : host.calm || traitsOf(each).captioned ? 'caption doing' : 'doing';
  };
  const notes = (wanted: (kind: string) => boolean): unknown[] =>
    [...store.playback!.passed, step].map((each) => {
      const [words, kind] = [wordsFor(player, each), kindOf(each)];
      if (!words || !wanted(kind)) return;
      const sign = fileOf(each) ? html`<i aria-hidden="true">♪ </i>` : '';
      const isAuthors = [...session.story.descriptions.values()].some((it) => session.text(it) === words);
      const language = isAuthors
        ? languageOf(words, { type: 'narrate' }, session, host.language)
        : host.language;
      return html`<span class=${kind} lang=${language} dir="auto">${sign}${words} </span>`;
    });
  // Under the stage an action would leave the panel blank, so there its words show.
  const inPanel = (kind: string): boolean => !!store.state.narrow && kind.endsWith('doing');
  return html`<p class="captions" part="captions">${notes((kind) => !inPanel(kind))}</p>
    <p class="deeds">${notes(inPanel)}</p>`;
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
    font-size: max(16px, 0.7em * var(--text));
    pointer-events: none;
  }
  .captions[data-place~='end'] {
    inset-inline: auto 0.4em;
    justify-items: end;
  }
  .captions[data-place~='bottom'] {
    top: auto;
    bottom: calc(100% - 70cqw + 0.4em);
  }
  .captions .caption {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    color: #fff;
    background: #261f3d;
  }
  .captions .doing:not(.caption) {
    position: absolute;
    opacity: 0;
  }
  .deeds {
    font: italic calc(1.15em * var(--text)) var(--cuento-narration-font, Georgia, serif);
    text-align: center;
    color: var(--soft);
  }
`;

export const captions: Part = { styles: [styles], views: { told: view } };
