import { html, nothing } from 'lit';
import { directionOf } from '../../i18n/languages.js';
import { CLASS_LIMITS, type PupilRound } from '../../online/class-protocol.js';
import type { PupilContext } from './context.js';

function optionsView({ store, isGuarded }: PupilContext, round: PupilRound): unknown {
  const own = store.unsent?.value ?? round.vote;
  return html`<div
    class="options ${own === undefined ? '' : 'has-vote'}"
    lang=${round.language}
    dir=${directionOf(round.language)}
  >
    ${round.options!.map(
      (option, index) =>
        html`<button
          class="colour-${index % 3}"
          aria-pressed=${index === own}
          aria-disabled=${isGuarded || nothing}
          @click=${() => isGuarded || store.answer(round.number, index)}
        >
          ${option}
        </button>`,
    )}
  </div>`;
}

function typedView({ store, word }: PupilContext, round: PupilRound): unknown {
  const send = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = (new FormData(event.target as HTMLFormElement).get('answer') as string).trim();
    if (typed) void store.answer(round.number, typed);
  };
  // A phone's corrections would answer a spelling quiz.
  return html`<form class="typed" @submit=${send}>
    <input
      name="answer"
      aria-label=${word('answer')}
      .defaultValue=${`${round.vote ?? ''}`}
      maxlength=${CLASS_LIMITS.answer}
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
    />
    <button class="primary">${word('send')}</button>
  </form>`;
}

function statusOf({ store: { unsent } }: PupilContext, { vote, options }: PupilRound) {
  if (unsent) return 'sending';
  return vote !== undefined ? 'sent' : options ? 'choose' : 'write';
}

/** A round that is open. */
export function questionView(context: PupilContext, round: PupilRound): unknown {
  const status = statusOf(context, round);
  return html`<div class="card question ${round.options ? '' : 'is-typed'}">
    <h1 tabindex="-1" lang=${round.language} dir=${directionOf(round.language)}>${round.text}</h1>
    ${round.options ? optionsView(context, round) : typedView(context, round)}
    <p class="status is-${status}" role="status">${context.word(status)}</p>
  </div>`;
}
