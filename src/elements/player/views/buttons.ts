import { html, nothing } from 'lit';
import { icon } from '../../first-icons.js';

/** A button with an icon and its words. `kind` is `primary` for a card's main one. */
export const button = (
  path: string,
  label: string,
  onClick: (event: Event) => unknown,
  kind = '',
  guarded = false,
): unknown =>
  html`<button class=${kind} part="button ${kind}" aria-disabled=${guarded || nothing} @click=${onClick}>
    ${icon(path)}${label}
  </button>`;
