// A question as the class votes on it.
import { css, html, nothing } from 'lit';
import { icon } from '../../../icons.js';
import { isAccidental } from '../../requests.js';
import { storyText } from '../../views/story-text.js';
import { PERSON } from '../icons.js';
import type { Candidate } from '../tally.js';
import type { Ballot } from '../voting.js';
import type { ClassContext } from './context.js';

const isGuarded = ({ player, guard }: ClassContext): boolean => !!player.store.state.guarded || guard.isUp;

const unlessAccidental =
  ({ player, guard }: ClassContext, action: () => unknown) =>
  (event: Event): unknown =>
    isAccidental(player, event) || guard.isUp || action();

/** A quiz shows neither its counts nor its answer until it closes, so that each pupil answers alone. */
const isSecret = ({ question, isOpen, voteCount }: Ballot): boolean =>
  !!question.quiz && (isOpen || !voteCount);

function labelOf(
  { player, word }: ClassContext,
  { question }: Ballot,
  { value, isRight }: Candidate,
): unknown {
  const step = player.store.step!;
  if (typeof value === 'number') return storyText(player, step, step.options![value]!, value + 1);
  return html`<span>${isRight ? question.quiz!.rightAnswers[0] : word('otherAnswers')}</span>`;
}

function candidateView(context: ClassContext, ballot: Ballot, candidate: Candidate): unknown {
  const { word, voting } = context;
  const { value, count, isLeading } = candidate;
  const showsCount = !isSecret(ballot);
  const isRight = showsCount && candidate.isRight;
  const canFollow = !ballot.isOpen && isLeading;
  const look = canFollow ? 'is-leading' : ballot.isOpen || isRight ? '' : 'is-out';
  return html`<button
    part="option"
    class="${look} ${isRight ? 'is-right' : ''}"
    aria-disabled=${!canFollow || isGuarded(context)}
    .style=${`--share:${showsCount ? count / (ballot.voteCount || 1) : 0}`}
    @click=${unlessAccidental(context, () => canFollow && voting.follow(value))}
  >
    ${isRight ? html`<b class="tick" role="img" aria-label=${word('rightAnswer')}>✓</b>` : nothing}
    ${labelOf(context, ballot, candidate)}
    ${showsCount ? html`<span class="unseen">${word('votes')}</span><b class="count">${icon(PERSON)}${count}</b>` : nothing}
  </button>`;
}

function footView(context: ClassContext, status: string, label?: string, action?: () => unknown): unknown {
  return html`<div class="ballot-foot" lang=${context.player.host.language}>
    <p role="status">${status}</p>
    ${
      label &&
      html`<button
        class="primary"
        part="button primary"
        aria-disabled=${isGuarded(context)}
        @click=${unlessAccidental(context, action!)}
      >
        ${label}
      </button>`
    }
  </div>`;
}

function statusView(context: ClassContext, ballot: Ballot): unknown {
  const { word, voting } = context;
  const { question, isOpen, candidates, winner, voteCount, pupilCount } = ballot;
  if (isOpen) {
    const [status, label] = question.quiz
      ? (['answered', 'showAnswer'] as const)
      : (['voted', 'closeVote'] as const);
    return footView(context, word(status, voteCount, pupilCount), word(label), () => voting.setOpen(false));
  }
  if (winner) {
    const right = candidates.reduce((sum, { isRight, count }) => sum + (isRight ? count : 0), 0);
    const status = question.quiz ? word('gotItRight', right, voteCount) : word('majority');
    return footView(context, status, word('goOn'), () => voting.follow(winner.value));
  }
  const canReopen = !question.quiz || !voteCount;
  const status = word(voteCount ? 'tie' : 'noVotes');
  return footView(context, status, canReopen ? word('voteAgain') : undefined, () => voting.setOpen(true));
}

/** With nothing typed by the class, the teacher types, in the story's own field. */
const isLeftToType = ({ question, isOpen, voteCount }: Ballot): boolean =>
  !question.options && !isOpen && !voteCount;

/** In place of the question's own buttons. */
export function ballotView(context: ClassContext): unknown {
  const { ballot } = context.voting;
  if (!ballot || isLeftToType(ballot)) return;
  const hasList = ballot.question.options || !ballot.isOpen;
  return html`${
    hasList
      ? html`<div class="options list ballot ${ballot.question.options ? '' : 'is-typed'}">
          ${ballot.candidates.map((candidate) => candidateView(context, ballot, candidate))}
        </div>`
      : nothing
  }${statusView(context, ballot)}`;
}

/** Where the panel is too tight for the vote's status, the styles show this one, on the stage. */
export function statusOnStage(context: ClassContext): unknown {
  const { ballot } = context.voting;
  return ballot ? statusView(context, ballot) : besidePlainAnswers(context);
}

/** With the question's own buttons, where the class could answer it and is not doing so. */
export function besidePlainAnswers(context: ClassContext): unknown {
  const { word, voting } = context;
  const { question, ballot, refusal } = voting;
  if (ballot) return isLeftToType(ballot) && statusView(context, ballot);
  if (!question) return;
  if (refusal === 'table-full') return footView(context, word(refusal));
  return footView(context, '', word('askClass'), () => voting.ask());
}

export const ballotStyles = css`
  .card .ballot button {
    position: relative;
    opacity: 1;
    cursor: default;
    overflow: hidden;
    transition: opacity 0.3s;
  }
  /* Its share of the votes. */
  .ballot button::after {
    content: '';
    position: absolute;
    inset: auto -2px -2px;
    height: calc(0.3em + 2px);
    background: #33254d;
    transform: scaleX(var(--share));
    transform-origin: 0 0;
    transition: transform 0.4s;
  }
  .ballot :is(.count, .tick) {
    flex: none;
    min-width: 1.5em;
    padding: 0.1em 0.25em;
    border-radius: 1em;
    color: #33254d;
    background: #fff;
    font-variant-numeric: tabular-nums;
  }
  /* Its figure must not read as part of an option that is a number. */
  .ballot .count {
    display: flex;
    align-items: center;
    padding-inline: 0.3em 0.45em;
    font-size: max(16px, 0.85em);
  }
  .ballot .count .icon {
    width: 0.9em;
    height: 0.9em;
    fill: currentColor;
  }
  .ballot.is-typed > :last-child {
    background: #ffbfd0;
  }
  .ballot .tick {
    color: #fff;
    background: #12733f;
  }
  .ballot button:hover {
    border-color: transparent;
  }
  .card .ballot .is-leading {
    border-color: var(--ink);
    cursor: pointer;
    box-shadow: 0 0 0 2px var(--ink);
  }
  .card .ballot .is-right {
    color: #33254d;
    background: #9af0b4;
  }
  .card .ballot .is-out {
    opacity: 0.6;
  }
  .ballot-foot {
    display: flex;
    flex: none;
    order: 1;
    align-items: center;
    justify-content: center;
    gap: 0.7em;
    padding-bottom: 3px;
    font-size: max(16px, 0.8em);
    line-height: 1.15;
  }
  .stage .ballot-foot,
  .tight .card .ballot-foot {
    display: none;
  }
  .tight .stage .ballot-foot {
    position: absolute;
    z-index: 1;
    inset: auto 0 0;
    display: flex;
    gap: 0.4em;
    padding: 3px 0.3em 5px;
    background: var(--paper);
  }
  .ballot-foot p {
    font-weight: 700;
    color: var(--soft);
    overflow-wrap: normal;
  }
  .ballot-foot .primary {
    flex: none;
    padding-inline: 0.8em;
    color: var(--paper);
    background: var(--ink);
  }
`;
