// What a pupil sees between questions.
import { html, nothing } from 'lit';
import { durationText } from '../../i18n/duration.js';
import type { PupilRound, PupilView } from '../../online/class-protocol.js';
import type { PupilContext } from './context.js';
import { moon } from './moon.js';

const answerView = (text: string, { language }: PupilRound, look: string): unknown =>
  html`<p class="answer ${look}" lang=${language} dir="auto">${text}</p>`;

function solutionView({ word }: PupilContext, round: PupilRound): unknown {
  const { options, vote, solution } = round;
  const { rightAnswers, rightOptions, isRight } = solution!;
  const own = typeof vote === 'number' ? options![vote] : vote;
  const right = options ? rightOptions.map((index) => options[index]!) : rightAnswers.slice(0, 1);
  return html`${moon(isRight ? 'happy' : 'puzzled')}
    <h1 tabindex="-1">${word(isRight ? 'right' : own === undefined ? 'closed' : 'wrong')}</h1>
    <p>${word('rightAnswer')}</p>
    ${right.map((text) => answerView(text, round, 'is-right'))}
    ${own === undefined || right.includes(own) ? nothing : html`<p class="note">${word('youSaid', own)}</p>`}`;
}

function outcomeView(context: PupilContext, round: PupilRound): unknown {
  if (round.solution) return solutionView(context, round);
  const { word } = context;
  const chosen = round.options?.[round.chosen!];
  return html`${moon('calm')}
    <h1 tabindex="-1">${word(chosen === undefined ? 'closed' : 'chosen')}</h1>
    ${chosen === undefined ? nothing : answerView(chosen, round, `colour-${round.chosen! % 3}`)}
    <p>${word('watch')}</p>`;
}

function waitingView({ word, language }: PupilContext, { name, marks, idleSeconds }: PupilView): unknown {
  const ending = marks && (marks.asked ? word('marks', marks.right, marks.asked) : word('thanks'));
  return html`${moon('happy')}
    <h1 tabindex="-1">${ending ? word('theEnd') : word('hello', name)}</h1>
    <p>${ending ?? word('watch')}</p>
    <p class="note">${word('expiry', durationText(idleSeconds, language))}</p>`;
}

export const betweenView = (context: PupilContext, view: PupilView): unknown =>
  html`<div class="card">${view.round ? outcomeView(context, view.round) : waitingView(context, view)}</div>`;
