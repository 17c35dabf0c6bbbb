/**
 * The drawings as modules, by path, for a bundler: it cannot be asked to copy dist/art/.
 * The build fills this in for the npm package (scripts/build-plugins/bundled-art.js).
 */
export const BUNDLED_ART: Record<string, (() => Promise<{ default: string }>) | undefined> = {};
