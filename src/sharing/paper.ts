// What the pages that are made to be printed share.
import { sharingWords } from './words.js';

export const PAPER_STYLE = `@page { margin: 14mm; }
html { color: #241a3a; font: 13pt/1.4 ui-rounded, Nunito, 'Trebuchet MS', system-ui, sans-serif; }
* { box-sizing: border-box; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
body { margin: 0; overflow-wrap: anywhere; }
a { color: inherit; text-decoration: none; }
.print { padding: 0.6em 1.6em; border: 0; border-radius: 2em; font: inherit; font-weight: 700; color: #fff; background: #5b3fd1; cursor: pointer; }
@media screen {
  html { background: #efe7d8; }
  body { max-width: 210mm; margin: auto; padding: min(14mm, 4vw); background: #fff; }
}
@media print { .screen { display: none; } }`;

export const printButton = (language: string): string =>
  `<p class="screen"><button class="print" onclick="print()">${sharingWords(language).print}</button></p>`;
