import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { icon } from '../../stage/icon.js';
import { judge } from '../../words/rules/judge.js';
import { recall } from '../arrange.js';
import { draftOf, type Slot } from '../rack.js';
import { isInTurn } from '../state.js';
import type { TableContext } from './context.js';
import { BAG, HINT, PASS, RECALL, SHUFFLE, SWAP } from './icons.js';
import { tileLabel, tileView } from './tile.js';

export function scoresView({ word, state: { view }, portrait, tools }: TableContext): TemplateResult {
  const scoreView = ({ name, score }: { name: string; score: number }, seat: number): unknown =>
    html`<li part="score" aria-current=${!view.result && seat === view.turn}>
      <span class="face" aria-hidden="true">${portrait(seat)}</span>
      <span class="who">${name}</span> <b>${score}</b>
    </li>`;
  return html`<div class="table-head">
    <ol class="scores seats-${view.players.length}" aria-label=${word('scores')}>
      ${view.players.map(scoreView)}
    </ol>
    <div class="table-tools">
      <span
        class="tiles-left"
        role="img"
        aria-label=${word('bag', view.bagCount)}
        title=${word('bag', view.bagCount)}
        >${icon(BAG)}<b>${view.bagCount}</b></span
      >
      ${tools}
    </div>
  </div>`;
}

function slotView({ word, state }: TableContext, slot: Slot): TemplateResult {
  const { view, selected, swapping, dragged } = state;
  const label = tileLabel(word, view.rules, slot);
  return html`<button
    class="slot ${dragged?.id === slot.id ? 'lifted' : ''}"
    data-slot=${slot.id}
    aria-label=${slot.at ? `${label}, ${word('tried')}` : label}
    aria-pressed=${selected === slot.id || Boolean(swapping?.includes(slot.id))}
  >
    ${slot.at ? '' : tileView(view.rules, slot)}
  </button>`;
}

export function rackView(context: TableContext): TemplateResult {
  const { word, state, store } = context;
  const { view, slots, isCovered } = state;
  const uncover = (): unknown =>
    html`<button class="uncover primary" part="button" @click=${() => store.uncover()}>
      ${word('uncover', view.players[view.seat!]!.name)}
    </button>`;
  return html`<div class="rack" part="rack" role="group" aria-label=${word('rack')}>
    ${
      isCovered && !view.result
        ? uncover()
        : repeat(
            slots,
            ({ id }) => id,
            (slot) => slotView(context, slot),
          )
    }
  </div>`;
}

const tool = (label: string, path: string, isReady: boolean, press: () => void): TemplateResult =>
  html`<button class="table-tool" part="button" aria-disabled=${!isReady} @click=${press}>
    ${icon(path)}<span>${label}</span>
  </button>`;

function swapButtons({ word, state, store }: TableContext): TemplateResult {
  const count = state.swapping!.length;
  return html`<button part="button" @click=${() => store.cancelSwap()}>${word('cancel')}</button>
    <button class="finish primary" part="button" aria-disabled=${!count} @click=${() => store.swap()}>
      ${word('swap')} <b>${count}</b>
    </button>`;
}

function turnButtons({ word, state, store, connection }: TableContext): TemplateResult {
  const { view, slots, isCovered } = state;
  const isReady = isInTurn(state) && !isCovered;
  const draft = draftOf(slots);
  const verdict = judge(view.board, draft, view.rules);
  const tidy = (): void => (draft.length ? store.arrange(recall) : store.shuffle());
  return html`${tool(word(draft.length ? 'recall' : 'shuffle'), draft.length ? RECALL : SHUFFLE, !isCovered, tidy)}
    ${tool(word('swap'), SWAP, isReady, () => store.beginSwap())}
    ${tool(word('pass'), PASS, isReady, () => store.beginPass())}
    ${connection.hint ? tool(word('hint'), HINT, isReady, () => store.hint()) : ''}
    <button class="finish primary" part="button" aria-disabled=${!isReady} @click=${() => store.play()}>
      <span>${word('finish')}</span>${'score' in verdict ? html` <b>+${verdict.score}</b>` : ''}
    </button>`;
}

export function buttonsView(context: TableContext): TemplateResult {
  const { view, swapping } = context.state;
  return html`<div class="table-buttons">
    ${view.result ? context.ending : swapping ? swapButtons(context) : turnButtons(context)}
  </div>`;
}
