// A text that travels in a link's fragment, which browsers never send to a server. docs/sharing.md has the format.
import { deflateSync, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from '../authoring/base64.js';
import { crc32 } from '../files/crc32.js';
import { inflate } from '../files/inflate.js';

export interface FragmentFormat {
  /** A word that says what the link holds. */
  kind: string;
  version: number;
  /** The most bytes that it may unpack to. */
  limit: number;
  /** Text that such links often hold, which then takes almost no room. It is part of the version. */
  dictionary?: string;
}

export type LinkFlaw = 'empty' | 'cut' | 'damaged' | 'newer' | 'too-big';

export class BadLink extends Error {
  constructor(readonly flaw: LinkFlaw) {
    super(flaw);
  }
}

const dictionaryOf = ({ dictionary }: FragmentFormat): Uint8Array | undefined =>
  dictionary ? strToU8(dictionary) : undefined;

const checkOf = (text: string): string => crc32(strToU8(text)).toString(16).padStart(8, '0');

/** Without its `#`. It ends in a letter or a digit, since chat apps leave a last mark out of a link. */
export function writeFragment(text: string, format: FragmentFormat): string {
  const bytes = strToU8(text);
  if (bytes.length > format.limit) throw new BadLink('too-big');
  const packed = deflateSync(bytes, { level: 9, dictionary: dictionaryOf(format) });
  const data = toBase64(packed).replace(/=+$/, '').replaceAll('+', '-').replaceAll('/', '_');
  const body = `${format.kind}.${format.version}.${bytes.length}.${data}`;
  return `${body}.${checkOf(body)}`;
}

/** Mail breaks a long link into lines, and some apps escape its marks. */
const fragmentOf = (link: string): string =>
  link
    .slice(link.indexOf('#') + 1)
    .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\s+/g, '');

/** Whether a link is meant as one of this kind, however damaged. */
export const holdsFragment = (link: string, { kind }: FragmentFormat): boolean => link.includes(`#${kind}.`);

/** The text in a link, or in its fragment alone. Whatever follows it is ignored. Throws a `BadLink`. */
export function readFragment(link: string, format: FragmentFormat): string {
  const fragment = fragmentOf(link);
  if (!fragment) throw new BadLink('empty');
  const [kind = '', version, size, data, check = ''] = fragment.split('.', 5);
  if (kind !== format.kind) throw new BadLink(format.kind.startsWith(kind) && !version ? 'cut' : 'damaged');
  if (Number(version) > format.version) throw new BadLink('newer');
  if (Number(size) > format.limit) throw new BadLink('too-big');
  if (!/^[\da-f]{8}/.test(check)) throw new BadLink(/^[\da-f]*(…|$)/.test(check) ? 'cut' : 'damaged');
  if (!check.startsWith(checkOf([kind, version, size, data].join('.')))) throw new BadLink('damaged');

  let bytes: Uint8Array | undefined;
  try {
    bytes = inflate(
      fromBase64(data!.replaceAll('-', '+').replaceAll('_', '/')),
      Number(size),
      dictionaryOf(format),
    );
  } catch {
    throw new BadLink('damaged');
  }
  if (bytes?.length !== Number(size)) throw new BadLink(bytes ? 'damaged' : 'too-big');
  return new TextDecoder().decode(bytes);
}
