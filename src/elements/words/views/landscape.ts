import { html } from 'lit';

/** Behind every screen. Its colours are in the styles, which make it night in the dark theme. */
export const landscape = html`<svg
  class="landscape"
  viewBox="0 0 1200 600"
  preserveAspectRatio="xMidYMax slice"
  aria-hidden="true"
>
  <circle class="glow" cx="1010" cy="120" r="82" />
  <circle class="sun" cx="1010" cy="120" r="52" />
  <path
    class="cloud"
    d="M90 150a26 26 0 0 1 10-50 42 42 0 0 1 78-14 32 32 0 0 1 52 20 23 23 0 0 1 4 44zM400 70a18 18 0 0 1 8-34 30 30 0 0 1 56-6 21 21 0 0 1 22 40zM700 290a20 20 0 0 1 8-38 34 34 0 0 1 62-10 25 25 0 0 1 30 48zM1040 280a18 18 0 0 1 8-34 30 30 0 0 1 56-6 21 21 0 0 1 22 40z"
  />
  <path class="far" d="M0 430q150-110 330-20 170-70 350 10 250-130 520-10v190H0z" />
  <path class="trunk" d="M128 500v-70h16v70zM226 490v-44h11v44zM1052 510v-74h17v74z" />
  <path
    class="leaves"
    d="M100 445a34 34 0 0 1-2-62 39 39 0 0 1 76 0 34 34 0 0 1-2 62zM210 455a22 22 0 0 1-2-40 24 24 0 0 1 47 0 22 22 0 0 1-2 40zM1022 450a36 36 0 0 1-2-66 41 41 0 0 1 80 0 36 36 0 0 1-2 66z"
  />
  <path class="middle" d="M0 500q220-60 460 0t420 0 320 10v90H0z" />
  <path class="near" d="M0 560q300-50 600-5t600-10v55H0z" />
  <path
    class="flowers"
    d="M70 570h0M190 535h0M330 575h0M450 530h0M520 582h0M690 540h0M760 584h0M900 535h0M1010 578h0M1140 545h0"
  />
</svg>`;
