/** What `\*` is while a text's stars are read. */
export const ESCAPED_STAR = '\u{10002a}';

/** What a save is matched by, so that it outlives emphasis being added or removed. */
export const withoutStars = (text: string): string => text.replaceAll('*', '');
