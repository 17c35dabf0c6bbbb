// The way in, and who has come.
import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { PUPILS_PAGE, type TeacherView } from '../../../../online/class-protocol.js';
import { CLOSE, icon } from '../../../icons.js';
import { qrView, roomCodeView } from '../../../joining.js';
import { LOCK } from '../icons.js';
import type { ClassContext } from './context.js';

function invitationView({ word, invitation }: ClassContext, { isLocked }: TeacherView): unknown {
  const { code, address, qr, isLocalOnly } = invitation!;
  const site = address.replace(/^https?:\/\/|\/\w+$/g, '');
  return html`<div class="invitation ${isLocked ? 'is-locked' : ''}">
    ${qrView(qr, word('qr'))}
    <div class="way-in">
      <p>
        ${isLocked ? html`${icon(LOCK)} ${word('locked')}` : word('joinAt')}
        <b class="address" dir="ltr" translate="no">${site}<wbr />/${PUPILS_PAGE}</b>
      </p>
      ${roomCodeView(code, word('code'), 'class-code')}
      ${isLocalOnly ? html`<p class="class-note">${word('localOnly')}</p>` : nothing}
    </div>
  </div>`;
}

function pupilsView({ word, requests }: ClassContext, { pupils }: TeacherView): unknown {
  const pupilView = ({ id, name, isConnected }: TeacherView['pupils'][number]): unknown =>
    html`<li class=${isConnected ? '' : 'is-away'}>
      <button
        title=${word('remove', name)}
        aria-label="${word('remove', name)}${isConnected ? '' : ` (${word('notConnected')})`}"
        @click=${() => requests.showSheet('class', id)}
      >
        <bdi>${name}</bdi>${icon(CLOSE)}
      </button>
    </li>`;
  return html`<div class="roll">
    <h3 aria-live="polite">${pupils.length ? word('joined', pupils.length) : word('nobody')}</h3>
    <ul>
      ${repeat(pupils, ({ id }) => id, pupilView)}
    </ul>
  </div>`;
}

export const lobbyView = (context: ClassContext, view: TeacherView): unknown =>
  html`<div class="lobby">${invitationView(context, view)}${pupilsView(context, view)}</div>`;
