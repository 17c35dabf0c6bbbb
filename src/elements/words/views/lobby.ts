import { html, type TemplateResult } from 'lit';
import { qrView, roomCodeView } from '../../joining.js';
import type { OnlineRoom } from '../online/state.js';
import { portrait } from './portraits.js';
import type { View } from './view.js';

export const codeView = ({ word }: View, code: string): unknown =>
  roomCodeView(code, word('gameCode'), 'code');

function peopleView({ word }: View, { view: { seatCount, people, seat: own } }: OnlineRoom): TemplateResult {
  const seatView = (_: unknown, seat: number): unknown =>
    html`<li class=${people[seat]?.isConnected ? '' : 'away'} aria-current=${seat === own}>
      ${portrait({}, seat)}<span>${people[seat]?.name ?? word('freeSeat')}</span>
    </li>`;
  return html`<ol class="people">
    ${Array.from({ length: seatCount }, seatView)}
  </ol>`;
}

function statusText({ word }: View, { view, isReconnecting }: OnlineRoom): string {
  const missing = view.seatCount - view.people.length;
  return isReconnecting ? word('reconnecting') : word(missing > 1 ? 'waitingMany' : 'waitingOne', missing);
}

/** The code and its QR, until every seat is taken. */
export function lobbyView(view: View, room: OnlineRoom): TemplateResult {
  const { word, requests } = view;
  const { code, address, qr, isLocalOnly } = room.invitation;
  return html`<div class="card lobby">
    <h2 tabindex="-1" data-focus>${word('gameCode')}</h2>
    ${codeView(view, code)} ${qrView(qr, word('qr'))}
    <p class="address">
      ${isLocalOnly ? word('localOnly') : word('joinAt', address.replace(/^https:\/\//, ''))}
    </p>
    ${peopleView(view, room)}
    <div class="row">
      <p role="status">${statusText(view, room)}</p>
      <button part="button" @click=${requests.leave}>${word('leave')}</button>
    </div>
  </div>`;
}

export const connectingView = ({ word, requests }: View): TemplateResult =>
  html`<div class="card">
    <p role="status" tabindex="-1" data-focus>${word('returning')}</p>
    <button part="button" @click=${requests.leave}>${word('cancel')}</button>
  </div>`;
