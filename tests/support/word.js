import { zipSync } from 'fflate';
import { escapeMarkup } from '../../src/authoring/markup.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  r: 'officeDocument/2006/relationships',
  wp: 'drawingml/2006/wordprocessingDrawing',
  a: 'drawingml/2006/main',
  pic: 'drawingml/2006/picture',
}).map(([prefix, path]) => `xmlns:${prefix}="${SCHEMAS}/${path}"`);

/** Word parts a line into runs wherever its author paused. */
const runs = (line) =>
  (line.match(/[^\n]{1,7}|\n/g) ?? [])
    .map((part) => (part === '\n' ? '<w:br/>' : `<w:t xml:space="preserve">${escapeMarkup(part)}</w:t>`))
    .map((inside) => `<w:r><w:rPr><w:b/></w:rPr>${inside}</w:r>`)
    .join('');

const drawing = (id, alt) => `<w:r><w:drawing><wp:inline><wp:docPr descr="${escapeMarkup(alt)}"/>
<a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="${id}"/></pic:blipFill></pic:pic>
</a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

/** A .docx with these paragraphs: texts, or `{ picture, alt }`. `change` may rewrite the document's XML. */
export function wordFile(paragraphs, change = String) {
  const media = paragraphs.flatMap(({ picture }, at) => (picture ? [[`p${at}`, picture]] : []));
  const body = paragraphs.map(
    (one, at) => `<w:p>${one.picture ? drawing(`p${at}`, one.alt ?? '') : runs(one)}</w:p>`,
  );
  const links = media.map(
    ([id]) =>
      `<Relationship Id="${id}" Type="${SCHEMAS}/officeDocument/2006/relationships/image" Target="media/${id}.png"/>`,
  );
  return zipSync({
    'word/document.xml': Buffer.from(
      change(`<w:document ${NAMESPACES.join(' ')}><w:body>\n${body.join('\n')}\n</w:body></w:document>`),
    ),
    'word/_rels/document.xml.rels': Buffer.from(
      `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join('')}</Relationships>`,
    ),
    ...Object.fromEntries(media.map(([id, bytes]) => [`word/media/${id}.png`, bytes])),
  });
}
