import { fault } from '../model/diagnostic.js';
import { decodeWithinLimit, type Input } from './decode.js';

/** `readGuion` downloads these only for a text that passes its own rough test, which must cover them all. */
const OTHER_FORMATS: [string, RegExp][] = [
  ['html', /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|div|h1|br)[\s/>])/i],
  ['rtf', /^\s*\{\\rtf/],
  // eslint-disable-next-line no-control-regex -- the signatures of .docx and .odt, and of .doc
  ['word', /^(PK\x03\x04|ÐÏ\x11à)/],
  ['binary', /^(%PDF-|[‰\x89]PNG|GIF8[79]a|ÿØÿ)/],
];

const MOST_STRAYS = 8;

/** A few control characters get into any pasted text, and a damaged file may end in zeros. */
function isBinary(text: string): boolean {
  let end = text.length;
  while (text[end - 1] === '\0') end--;
  // eslint-disable-next-line no-control-regex -- no text editor writes these
  const controls = end - text.slice(0, end).replace(/[\0-\x08]/g, '').length;
  const looksWritten = /[[［【] *[\p{L}\d]|" *= *"/u.test(text);
  return looksWritten ? controls > Math.max(MOST_STRAYS, end / 100) : controls > 0 || end < text.length;
}

/** Throws a `StoryFault` for what is too large, or no plain text. */
export function decodeGuion(input: Input): string {
  const text = decodeWithinLimit(input);
  for (const [format, signature] of OTHER_FORMATS) {
    if (signature.test(text)) throw fault(`not-a-guion.${format}`, 1);
  }
  if (isBinary(text)) throw fault('not-a-guion.binary', 1);
  return text;
}
