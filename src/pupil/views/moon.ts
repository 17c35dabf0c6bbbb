import { html, svg } from 'lit';

const AWAKE = svg`<path d="M22 28v3M42 28v3" stroke-width="5" />`;
const SMILING = svg`<path d="M16 31q5-7 10 0m12 0q5-7 10 0" />`;

const FACES = {
  calm: [AWAKE, svg`<path d="M25 42q7 7 14 0" />`],
  happy: [SMILING, svg`<path d="M24 40h16q-1 10-8 10t-8-10z" fill="#a8326b" />`],
  puzzled: [AWAKE, svg`<path d="M27 45q5-2 10 0M17 21l8-2M47 21l-8-2" />`],
};

/** The project's moon: the page's one picture. */
export const moon = (mood: keyof typeof FACES): unknown =>
  html`<svg class="moon is-${mood}" viewBox="0 0 64 64" aria-hidden="true">
    <circle cx="32" cy="32" r="30" fill="#ffd66b" />
    <g fill="#f2b93f">
      <circle cx="25" cy="11" r="4" />
      <circle cx="50" cy="16" r="2.5" />
    </g>
    <g fill="#ff9b85">
      <circle cx="14" cy="39" r="5" />
      <circle cx="50" cy="39" r="5" />
    </g>
    <g fill="none" stroke="#33254d" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      ${FACES[mood]}
    </g>
  </svg>`;
