// The pictures' rows of media-types.ts, apart because a story's first line needs no others.

/** Media types by extension. A picture's name with no extension is tried in this order. */
export const IMAGE_TYPES = new Map([
  ['png', 'image/png'],
  ['svg', 'image/svg+xml'],
  ['webp', 'image/webp'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['avif', 'image/avif'],
  ['jfif', 'image/jpeg'],
]);

export const IMAGE_EXTENSIONS = [...IMAGE_TYPES.keys()];

/** In lower case, without its dot. Empty if there is none. */
export const extensionOf = (path: string): string => /\.(\w+)$/.exec(path)?.[1]!.toLowerCase() ?? '';

export const hasImageExtension = (path: string): boolean => IMAGE_TYPES.has(extensionOf(path));
