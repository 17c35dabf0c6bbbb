import { strFromU8, strToU8 } from 'fflate';
import { PAGE_ART } from '../art/paths.js';
import { base64Pieces } from './base64.js';
import { escapeMarkup } from './markup.js';

/** A script inside a page ends at `</script`, and `<!--` can keep it from ending. */
export const inlineScript = (code: string): string =>
  `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

export const PAGE_STYLE = `:root { color-scheme: light dark; }
body { margin: 0; background: #f6efe2; font-family: system-ui, sans-serif; }
@media (prefers-color-scheme: dark) { body { background: #17162b; } }
main > h1, main > p, main > ul { margin: 0.75rem; line-height: 1.5; }
a { color: inherit; }
main { box-sizing: border-box; max-width: 75rem; margin: auto; padding: clamp(0px, 2vw - 6px, 1rem); }
cuento-player { display: block; }`;

/** Markup, as text or as bytes that are made while the page is written. */
export type PagePart = string | Iterable<Uint8Array>;

const head = (title: string, language: string, style: string): string => `<!doctype html>
<html lang="${escapeMarkup(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>
${style}
</style>
</head>
<body>
`;
const FOOT = '\n</body>\n</html>\n';

/** A whole page. `body` is markup. */
export const pageOf = (title: string, language: string, body: string, style = PAGE_STYLE): string =>
  head(title, language, style) + body + FOOT;

/** The same, for a page too large to be one string. */
export function* pagePieces(
  title: string,
  language: string,
  body: PagePart[],
  style = PAGE_STYLE,
): Generator<Uint8Array> {
  for (const part of [head(title, language, style), ...body, FOOT])
    yield* typeof part === 'string' ? [strToU8(part)] : part;
}

export function* dataAddress(type: string, pieces: Iterable<Uint8Array>): Generator<Uint8Array> {
  yield strToU8(`data:${type};base64,`);
  yield* base64Pieces(pieces);
}

/** An address that holds a story, so that its player fetches nothing. */
export const zipAddress = (zip: Iterable<Uint8Array>): Iterable<Uint8Array> =>
  dataAddress('application/zip', zip);

/** Hands built-in drawings to the page's players. It goes before their script. */
export function artScript(art: Map<string, Uint8Array>): string {
  const drawings = Object.fromEntries([...art].map(([path, bytes]) => [path, strFromU8(bytes)]));
  return inlineScript(`globalThis[Symbol.for('${PAGE_ART.description}')] = ${JSON.stringify(drawings)};`);
}
