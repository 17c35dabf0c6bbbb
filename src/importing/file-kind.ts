// Tells what a file is by what it holds, since names often lie.
import type { MessageKey } from './imported.js';

/* eslint-disable no-control-regex -- signatures are made of control characters */
const PICTURES: [extension: string, signature: RegExp][] = [
  ['png', /^\x89PNG/],
  ['jpg', /^\xff\xd8\xff/],
  ['gif', /^GIF8[79]a/],
  ['webp', /^RIFF.{4}WEBP/s],
  ['avif', /^.{4}ftypavi[fs]/s],
  ['svg', /^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg[\s>]/],
];

const OTHERS: [MessageKey, RegExp][] = [
  ['is.pdf', /^%PDF-/],
  ['is.rtf', /^\s*\{\\rtf/],
  ['is.old-office', /^\xd0\xcf\x11\xe0/],
  ['is.picture', /^(.{4}ftyp(hei|hev|mif)|II\*\0|MM\0\*|BM.{4}\0{4})/s],
  ['is.sound', /^(ID3[\x02-\x04]|\xff[\xfb\xfa\xf3\xf2\xf1]|OggS\0|fLaC|RIFF.{4}WAVE|.{4}ftypM4A)/s],
  ['is.video', /^(.{4}ftyp|\x1aE\xdf\xa3|RIFF.{4}AVI )/s],
  ['is.archive', /^(Rar!\x1a|7z\xbc\xaf|\x1f\x8b)/],
  ['is.program', /^(MZ.?\0|\x7fELF)/s],
  ['is.ink', /^(\xef\xbb\xbf)?\s*\{\s*"inkVersion"/],
  ['is.json', /^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"[^"]*"\s*:/],
];
/* eslint-enable no-control-regex */

const BY_EXTENSION: [MessageKey, RegExp][] = [
  ['is.ink', /\.ink$/i],
  ['is.twine-1', /\.tws$/i],
  ['is.table', /\.(csv|tsv)$/i],
  ['is.translation', /\.strings$/i],
];

const ZIPS: [MessageKey, RegExp][] = [
  ['is.slides', /^ppt\/presentation\.xml$/],
  ['is.table', /^xl\/workbook\.xml$/],
  ['is.open-document', /^content\.xml$/],
  ['is.epub', /^META-INF\/container\.xml$/],
  ['is.scratch', /^project\.json$/],
  ['is.pages', /^Index\/Document\.iwa$/],
];

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 1024));

export function pictureExtension(bytes: Uint8Array): string | undefined {
  const start = startOf(bytes);
  return PICTURES.find(([, signature]) => signature.test(start))?.[0];
}

/** The message for a file that is surely no story. */
export function otherKind(bytes: Uint8Array, name: string): MessageKey | undefined {
  if (pictureExtension(bytes)) return 'is.picture';
  const start = startOf(bytes);
  return (OTHERS.find(([, signature]) => signature.test(start)) ??
    BY_EXTENSION.find(([, end]) => end.test(name)))?.[0];
}

/** The same, for the many formats that are a zip inside. */
export const otherZipKind = (paths: string[]): MessageKey | undefined =>
  ZIPS.find(([, mark]) => paths.some((path) => mark.test(path)))?.[0];
