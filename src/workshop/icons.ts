import { html } from 'lit';
import { icon } from '../elements/icons.js';

export const LEFT = 'M15 5l-7 7 7 7';
export const RIGHT = 'M9 5l7 7-7 7';
export const PLUS = 'M12 5v14M5 12h14';
export const MINUS = 'M5 12h14';
export const CHECK = 'M5 13l4 4L19 7';
export const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';
export const PICTURE = 'M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9h.1';
export const CURTAIN = 'M3 4h18v16H3zM9 4q0 8-6 10M15 4q0 8 6 10';
export const BRANCH = 'M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4';
export const SPEECH = 'M4 5h16v11h-9l-4 4v-4H4z';
export const PERSON = 'M12 3a4 4 0 1 0 .01 0M4 21q0-7 8-7t8 7';
export const SMILE = 'M12 3a9 9 0 1 0 .01 0M8 14q4 5 8 0M9 9.5v.1M15 9.5v.1';
export const TAG = 'M3 4h8l10 10-7 7L3 11zM7.5 8h.1';
export const LINK = 'M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2';
export const REDO = 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3';
export const WALK = 'M13 4h.1M12 8l-1 6 4 3v4M11 14l-3 7M7 11l5-3 3 4 3 1';
export const FORK = 'M12 21v-8L5 5M12 13l7-8M5 10V5h5M19 10V5h-5';
export const FLAG = 'M5 21V4h14l-3 4 3 5H5';
export const QUESTION = 'M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20h.1';
export const UPLOAD = 'M12 15V4M7 9l5-5 5 5M4 15v5h16v-5';
export const DOWNLOAD = 'M12 4v11M7 10l5 5 5-5M4 15v5h16v-5';
export const TRASH = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const GLOBE = 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-7 9 0 18 7-9 0-18';
export const SCHOOL = 'M2 9l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5';
export const BOX = 'M3 5h18v4H3zM5 9v11h14V9M10 13h4';
export const SCISSORS = 'M6 4a3 3 0 1 0 .01 0M6 14a3 3 0 1 0 .01 0M8.5 8.6 21 18M8.5 15.4 21 6';
export const MICROPHONE = 'M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 18v3';
export const NOTE = 'M9 18V6l10-2v12M9 18a2.5 2.5 0 1 1 0-.1M19 16a2.5 2.5 0 1 1 0-.1';

export const iconButton = (path: string, label: string, run: () => unknown): unknown =>
  html`<button class="round" title=${label} aria-label=${label} @click=${run}>${icon(path)}</button>`;

/** A button that opens the browser's file picker. */
export function fileButton(label: string, accept: string, take: (files: File[]) => void): unknown {
  const open = ({ currentTarget }: Event): void =>
    ((currentTarget as Element).nextElementSibling as HTMLElement).click();
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    take([...input.files!]);
    // The same file may be picked again.
    input.value = '';
  };
  return html`<button @click=${open}>${icon(UPLOAD)}${label}</button>
    <input type="file" hidden multiple accept=${accept} @change=${picked} />`;
}
