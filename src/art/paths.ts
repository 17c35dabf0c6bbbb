/** Where a story's zip keeps the built-in drawings that it uses, by their paths from dist/art/. */
export const ART_FOLDER = 'cuento-art/';

/** A page that is one file keeps them under this key of `globalThis`, as SVG texts by path. */
export const PAGE_ART = Symbol.for('cuento.art');
