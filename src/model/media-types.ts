import { extensionOf, IMAGE_TYPES } from './image-types.js';

/** The only list of the files that a story may use. */
export type FileKind = 'image' | 'sound' | 'translation';

/** Media types by extension. */
const MEDIA_TYPES = new Map([
  ...IMAGE_TYPES,
  ['mp3', 'audio/mpeg'],
  ['ogg', 'audio/ogg'],
  ['oga', 'audio/ogg'],
  ['opus', 'audio/ogg'],
  ['wav', 'audio/wav'],
  ['m4a', 'audio/mp4'],
  ['aac', 'audio/aac'],
  ['flac', 'audio/flac'],
  ['webm', 'audio/webm'],
  ['strings', 'text/plain'],
]);

const KINDS: Record<string, FileKind> = { image: 'image', audio: 'sound', text: 'translation' };

export const mediaTypeOf = (path: string): string | undefined => MEDIA_TYPES.get(extensionOf(path));

export const kindOfFile = (path: string): FileKind | undefined =>
  KINDS[mediaTypeOf(path)?.split('/')[0] ?? ''];

export const extensionsOf = (kind: FileKind): string[] =>
  [...MEDIA_TYPES.keys()].filter((extension) => kindOfFile(`.${extension}`) === kind);

/** A picture, a sound or a translation. */
export const isMedia = (path: string): boolean => kindOfFile(path) !== undefined;

/** Zipping it again would gain nothing. */
export const isCompressed = (path: string): boolean =>
  isMedia(path) && !['svg', 'wav', 'strings'].includes(extensionOf(path));

/** An iPhone's photo. Only Safari shows it, so its author is told to convert it. */
export const isHeic = (path: string): boolean => ['heic', 'heif'].includes(extensionOf(path));
