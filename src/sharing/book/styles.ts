import { PAPER_STYLE } from '../paper.js';

/** sections.ts counts on these sizes. */
export const BOOK_STYLE = `${PAPER_STYLE}
html { font-size: 12pt; line-height: 1.35; }
.pictures { position: absolute; width: 0; height: 0; }
.stage { display: block; width: 100%; margin: 0 auto 4mm; border: 0.6mm solid #241a3a; border-radius: 5mm; }
.limits { margin-bottom: 1em; padding: 0.6em 1em; border-left: 0.4em solid #e8a013; border-radius: 0.5em; background: #fdf1d8; }
.limits ul { margin: 0.3em 0; }
header { padding-top: 10mm; text-align: center; break-after: page; }
header h1 { margin: 0 0 3mm; font-size: 3em; line-height: 1.05; color: #5b3fd1; }
header .author { margin: 0 auto 8mm; font-size: 1.5em; }
header p { max-width: 150mm; margin: 5mm auto; font-size: 1.15em; }
header .how { padding: 3mm 6mm; border-radius: 4mm; font-size: 1em; background: #f1ecff; }
.sheet { display: flex; flex-wrap: wrap; justify-content: center; gap: 3mm 8mm; margin: 0; padding: 0; list-style: none; }
.blank { display: inline-block; width: 25mm; border-bottom: 0.3mm solid; }
.tick-box { display: inline-block; width: 4mm; height: 4mm; margin-inline-end: 1mm; border: 0.4mm solid; border-radius: 1mm; vertical-align: -0.6mm; background: #fff; }
section { position: relative; padding: 2mm 0 6mm; break-inside: avoid; }
section h2 { position: absolute; top: 2mm; left: 0; width: 15mm; margin: 0; border-radius: 50%; font-size: 18pt; line-height: 15mm; text-align: center; white-space: nowrap; color: #fff; background: #5b3fd1; }
section .stage { max-width: 146mm; }
.medium .stage { max-width: 120mm; }
.small .stage { max-width: 96mm; }
section p { margin: 0 0 1.4mm; margin-inline-start: calc(var(--depth, 0) * 6mm); }
.told { font-family: Georgia, serif; }
.speaker { color: #5b3fd1; }
section .question { margin-top: 4mm; font-weight: 700; }
.option, .way { padding: 0.8mm 3mm; border-radius: 3mm; background: #f1ecff; }
section a { padding: 0 0.45em; border-radius: 1em; font-weight: 700; color: #fff; background: #5b3fd1; }
.condition, .note { font-style: italic; color: #5c5472; }
section .ending { margin-top: 3mm; font-size: 1.4em; font-weight: 700; text-align: center; color: #5b3fd1; }
@media screen { section { margin-top: 8mm; } }`;
