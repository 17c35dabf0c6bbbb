import { html, type TemplateResult } from 'lit';
import { icon } from '../../stage/icon.js';
import type { SeatView, Turn } from '../../words/game/model.js';
import { judge } from '../../words/rules/judge.js';
import type { TableWord } from '../locales/index.js';
import { draftOf } from '../rack.js';
import { isInTurn, unnamedBlank } from '../state.js';
import type { TableContext } from './context.js';
import { ZOOM_IN, ZOOM_OUT } from './icons.js';
import { pointsText } from './tile.js';

export function turnText(word: TableWord, { players }: SeatView, turn: Turn): string {
  const { name } = players[turn.seat]!;
  if (turn.type === 'play') return word('played', name, turn.words.join(', '), pointsText(word, turn.score));
  return word(turn.type === 'swap' ? 'swapped' : 'passed', name);
}

export function resultText(word: TableWord, { players, result }: SeatView): string {
  const names = result!.winners.map((seat) => players[seat]!.name);
  return word(names.length > 1 ? 'tie' : 'winner', names.join(', '));
}

function restingText({ word, state, prompt }: TableContext): string {
  const { view, isCovered } = state;
  const last = view.history.at(-1);
  const isMine = isInTurn(state) && !isCovered;
  const next = isMine
    ? word(view.board.length ? 'yourTurn' : 'begin')
    : word('turnOf', view.players[view.turn]!.name);
  return prompt ?? (last ? `${turnText(word, view, last)} ${next}` : next);
}

function messageOf(context: TableContext): { text: string; tone?: 'good' | 'bad' } {
  const { word, state } = context;
  const { view, slots, notice, swapping, hint, selected } = state;
  const draft = draftOf(slots);
  if (view.result)
    return {
      text: context.prompt ?? resultText(word, view),
      ...(view.result.winners.length && { tone: 'good' }),
    };
  if (notice) {
    const key = notice.key === 'unknown-words' && notice.words?.length === 1 ? 'unknown-word' : notice.key;
    return { text: word(key, notice.words?.join(', ') ?? ''), tone: 'bad' };
  }
  if (view.pending) return { text: word('waiting', view.pending.unknown.join(', ')) };
  if (swapping) return { text: word('chooseSwap') };
  if (unnamedBlank(state)) return { text: word('chooseLetter') };
  if (draft.length) {
    const verdict = judge(view.board, draft, view.rules);
    if ('error' in verdict) return { text: word(verdict.error) };
    return { text: `${verdict.words.join(', ')}: ${pointsText(word, verdict.score)}`, tone: 'good' };
  }
  if (hint) return { text: word('hintShown', hint.words[0]!, pointsText(word, hint.score)) };
  return { text: selected === undefined ? restingText(context) : word('chooseSquare') };
}

function messageButton({ word, state, store, connection }: TableContext): unknown {
  const { view, notice, zoom } = state;
  if (notice?.key === 'unknown-words' && connection.hasExpert)
    return html`<button class="expert" part="button" @click=${() => store.play('ask')}>
      ${word('ask')}
    </button>`;
  if (view.pending && view.seat === view.turn)
    return html`<button class="expert" part="button" @click=${() => store.send({ type: 'withdraw' })}>
      ${word('withdraw')}
    </button>`;
  const isZoomed = zoom === 'in';
  return html`<button
    class="zoom"
    part="button"
    aria-label=${word('zoom')}
    title=${word('zoom')}
    aria-pressed=${isZoomed}
    ?hidden=${view.rules.board.length < 10 && !zoom}
    @click=${() => store.zoom(isZoomed ? 'out' : 'in')}
  >
    ${icon(isZoomed ? ZOOM_OUT : ZOOM_IN)}
  </button>`;
}

export function messageView(context: TableContext): TemplateResult {
  const { text, tone = '' } = messageOf(context);
  return html`<div class="table-message ${tone}" part="message">
    <p role="status">${text}</p>
    ${messageButton(context)}
  </div>`;
}
