import { isUtf8 } from 'node:buffer';
import type { Inspection } from '../authoring/inspect.js';
import { textsOf } from '../authoring/texts.js';
import { decodeText } from '../guion/decode.js';
import { readEntries } from '../guion/translation.js';

/** The languages that Windows-1252 can write. */
const WESTERN =
  /^(af|an|ast|br|ca|da|de|en|es|et|eu|fi|fo|fr|ga|gd|gl|id|is|it|la|lb|ms|nb|nl|nn|no|oc|pt|qu|ay|sq|sv|sw|tl)\b/;
/** UTF-8 read a byte at a time, or a run of marks that is some other alphabet. */
const GARBLED = /[ÂÃ][\x80-\xbf€-™Œ-˜]|â€|[À-ÿ]{5}/;

/**
 * Whether a translation's text may not be what its translator wrote. A file that is not Unicode is read as
 * Windows-1252, which is harmless until the guess is saved over it.
 */
export function isMisread(bytes: Uint8Array, language: string, inspection: Inspection): boolean {
  if (isUtf8(bytes)) return false;
  const text = decodeText(bytes);
  if (text.includes('\ufffd')) return true;
  if (bytes[0]! >= 0xfe && bytes[1]! >= 0xfe) return false;
  const known = new Set(textsOf(inspection).map(({ text }) => text));
  const accented = readEntries(bytes).entries.filter(({ original }) => /[^ -~]/.test(original));
  const isForeign = accented.length > 0 && !accented.some(({ original }) => known.has(original));
  return !WESTERN.test(language) || GARBLED.test(text) || isForeign;
}
