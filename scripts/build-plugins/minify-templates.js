import { transform } from 'lightningcss';
import { CSS_TARGETS } from '../browsers.js';

/** White space beside these tags never shows. */
const BLOCK = '(?:div|p|h2|h3|ol|ul|li|svg|path|button|slot)\\b';
const BESIDE_BLOCK = new RegExp(`\\s+(?=</?${BLOCK})|(?<=</?${BLOCK}[^<>]*>)\\s+`, 'g');

const inOneLine = (text) => text.replace(/\s*\n\s*/g, ' ');

const minifyHtml = (html) =>
  inOneLine(html)
    .replace(/ (?=>)/g, '')
    .replace(BESIDE_BLOCK, '');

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

/** The text between a template's holes, shortened. A style sheet with holes cannot be parsed as CSS. */
function shortened({ tag, quasi: { quasis } }, filename) {
  if (tag.name === 'html') return quasis.map(({ value }) => minifyHtml(value.raw));
  if (quasis.length === 1) return [minifyCss(quasis[0].value.cooked, filename)];
  return quasis.map(({ value }) =>
    inOneLine(value.raw.replace(/\/\*.*?\*\//gs, '')).replace(/([:;{}]) /g, '$1'),
  );
}

/** A Vite plugin that shortens Lit templates, which a minifier must leave alone. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: /\b(css|html)`/ },
    handler(code, id) {
      const edits = [...nodesIn(this.parse(code))]
        .filter(({ type, tag }) => type === 'TaggedTemplateExpression' && /^(css|html)$/.test(tag.name))
        .flatMap((node) => shortened(node, id).map((text, index) => ({ ...node.quasi.quasis[index], text })))
        .sort((a, b) => b.start - a.start);
      for (const { start, end, text } of edits) code = code.slice(0, start) + text + code.slice(end);
      return { code, map: null };
    },
  },
});
