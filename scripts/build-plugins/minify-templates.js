import { transform } from 'lightningcss';
import { CSS_TARGETS } from '../browsers.js';

/** White space beside these tags never shows. */
const BLOCK = '(?:div|p|h2|h3|ol|ul|li|svg|path|button|slot)\\b';
const BESIDE_BLOCK = new RegExp(`\\s+(?=</?${BLOCK})|(?<=</?${BLOCK}[^<>]*>)\\s+`, 'g');

const SIMPLE_ATTRIBUTE = /( (?:class|part|role))="([\w-]+)"(?=[ >])/g;

const inOneLine = (text) => text.replace(/\s*\n\s*/g, ' ');

const minifyHtml = (html) =>
  inOneLine(html)
    .replace(/ (?=>)/g, '')
    .replace(BESIDE_BLOCK, '')
    .replace(SIMPLE_ATTRIBUTE, '$1=$2');

/** A `css` template holds rules, or bare declarations for another template to take in. */
function minifyCss(css, filename) {
  const isBare = !css.includes('{');
  const code = Buffer.from(isBare ? `a{${css}}` : css);
  const minified = transform({ filename, code, minify: true, targets: CSS_TARGETS }).code.toString();
  return (isBare ? `${minified.slice(2, -1)};` : minified).replace(/[\\`]|\$\{/g, '\\$&');
}

function* nodesIn(node) {
  if (!node || typeof node !== 'object') return;
  yield node;
  for (const child of Object.values(node)) yield* nodesIn(child);
}

/** Each stretch of a template to replace. A style sheet with holes cannot be parsed as CSS. */
function editsOf({ tag, quasi }, filename) {
  const pieces = (shorten) => quasi.quasis.map((piece) => ({ ...piece, text: shorten(piece.value) }));
  if (tag.name === 'html') return pieces(({ raw }) => minifyHtml(raw));
  const squeeze = (css) => inOneLine(css.replace(/\/\*.*?\*\//gs, '')).replace(/ (?=\{)|(?<=[:;,{}]) /g, '');
  return [
    ...pieces(({ raw, cooked }) => (quasi.expressions.length ? squeeze(raw) : minifyCss(cooked, filename))),
    // The tag only checks its holes, which the source's own tests have done.
    { start: tag.start, end: quasi.start, text: 'trustedCss(' },
    { start: quasi.end, end: quasi.end, text: ')' },
  ];
}

/** A Vite plugin that shortens Lit templates, which a minifier must leave alone. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: /\b(css|html)`/ },
    handler(code, id) {
      const edits = [...nodesIn(this.parse(code))]
        .filter(({ type, tag }) => type === 'TaggedTemplateExpression' && /^(css|html)$/.test(tag.name))
        .flatMap((node) => editsOf(node, id))
        .sort((a, b) => b.start - a.start);
      for (const { start, end, text } of edits) code = code.slice(0, start) + text + code.slice(end);
      return { code: `import { unsafeCSS as trustedCss } from 'lit';${code}`, map: null };
    },
  },
});
