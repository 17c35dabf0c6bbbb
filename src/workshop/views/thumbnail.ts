import { html } from 'lit';
import { icon } from '../../elements/icons.js';
import { isPicture } from '../files/names.js';
import { NOTE } from '../icons.js';

export const thumbnail = (path: string, url: string): unknown =>
  isPicture(path)
    ? html`<img src=${url} alt="" loading="lazy" draggable="false" />`
    : html`<span class="note">${icon(NOTE)}</span>`;
