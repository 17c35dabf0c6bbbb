import { escapeMarkup } from '../authoring/markup.js';
import { pageOf } from '../authoring/page.js';
import { PAPER_STYLE, printButton } from './paper.js';
import { qrAddress, type QrCode } from './qr-code.js';
import { sharingWords } from './words.js';

const STYLE = `${PAPER_STYLE}
body { text-align: center; }
main { padding: 8mm 4mm; border: 1.5mm solid #5b3fd1; border-radius: 10mm; break-inside: avoid; }
h1 { margin: 0; font-size: 2.4em; line-height: 1.1; }
h1.long { font-size: 1.4em; }
main p { margin: 0.4em 0 0; font-size: 1.3em; }
img { display: block; width: 100%; max-width: 165mm; margin: 2mm auto 0; }
.scan { font-weight: 700; color: #5b3fd1; }`;

const LONG_TITLE = 50;
const LONGEST_TEXT = 160;

const brief = (text: string): string => escapeMarkup([...text].slice(0, LONGEST_TEXT).join(''));

/** A page for the classroom's wall. The code is as large as the paper allows, which a dense one needs. */
export function qrSheet(
  code: QrCode,
  { title, author, language }: { title: string; author?: string; language: string },
): string {
  const words = sharingWords(language);
  const body = `${printButton(language)}
<main>
<h1${title.length > LONG_TITLE ? ' class="long"' : ''}>${brief(title)}</h1>
${author ? `<p>${brief(author)}</p>` : ''}
<img src="${qrAddress(code)}" alt="${words.code}">
<p class="scan">${words.scan}</p>
</main>`;
  return pageOf(title, language, body, STYLE);
}
