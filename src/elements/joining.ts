// What a class and a word game both show to those who join them by code.
import { css, html } from 'lit';
import type { QrCode } from '../sharing/qr-code.js';

export const qrView = (qr: QrCode | undefined, label: string): unknown =>
  qr &&
  html`<svg class="qr" viewBox="0 0 ${qr.size} ${qr.size}" role="img" aria-label=${label}>
    <path d=${qr.path} />
  </svg>`;

export const roomCodeView = (code: string, label: string, part: string): unknown =>
  html`<p class="room-code" part=${part} dir="ltr" translate="no">
    <span class="unseen">${label}: </span>${[...code].map((mark) => html`<b>${mark}</b>`)}
  </p>`;

/** For those two views. Their sizes are the caller's. */
export const invitationStyles = css`
  .qr {
    border-radius: 6%;
    background: #fff;
    fill: #000;
    shape-rendering: crispedges;
  }
  .room-code {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 0.08em;
  }
  .room-code b {
    width: 1.2em;
    border: 2px solid;
    border-radius: 0.2em;
    color: #33254d;
    background: #ffd966;
    box-shadow: 0 3px #0003;
  }
`;

/** For the line that says why a name or a code was refused. */
export const problemStyles = css`
  .problem {
    max-width: 30em;
    padding: 0.2em 0.6em;
    border-radius: 0.6em;
    font-weight: 700;
    color: #7a1d12;
    background: #ffe0d6;
  }
  /* It stays in the page, so that a screen reader hears its text come. */
  .problem:empty {
    position: absolute;
    padding: 0;
  }
`;
