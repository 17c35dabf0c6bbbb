import { usedArt } from '../art/used-art.js';
import { featureFilesFor, type CodeHints } from '../files/code-hints.js';
import { encodePath } from '../files/locator.js';
import { decodeText, type Input } from '../guion/decode.js';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../model/geometry.js';
import { isWebAddress, nameKey } from '../model/names.js';
import { plainText } from '../model/words.js';
import type { Inspection } from './inspect.js';
import { escapeMarkup } from './markup.js';
import { usedFiles } from './used-files.js';

export interface SnippetOptions {
  guion: Input;
  inspection: Inspection;
  /** The guion's file name, or its zip's, and the paths of the files beside it. */
  name: string;
  paths: string[];
  /** The addresses that dist/ and the story's folder will have. */
  dist: string;
  at: string;
  /** That dist/'s `hints.json`. */
  hints: CodeHints;
}

const asFolder = (address: string): string => address.replace(/\/?$/, '/');

/** The address of the picture that the player will show first, and the name that describes it. */
function coverOf({ inspection, name, paths, dist, at }: SnippetOptions): {
  src?: string;
  written?: string;
  usesArt: boolean;
} {
  const { story } = inspection;
  const uses = usedFiles(inspection, paths, name);
  const pathOf = (file?: string): string | undefined => uses.find((use) => use.name === file)?.path;
  const art = usedArt(story, (file) => isWebAddress(file) || !!pathOf(file));
  const addressOf = (file: string): string | undefined => {
    if (isWebAddress(file)) return file;
    if (isWebAddress(story.folder ?? '')) return asFolder(story.folder!) + encodePath(file);
    const [own, builtIn] = [pathOf(file), art.find((it) => it.name === file && it.role !== 'actor')];
    return own ? asFolder(at) + encodePath(own) : builtIn && `${asFolder(dist)}art/${builtIn.path}`;
  };
  const [opening] = story.scenes.values();
  const written = [story.cover, opening?.background ?? opening?.name].find((file) => file && addressOf(file));
  return { src: written && addressOf(written), written, usesArt: art.length > 0 };
}

/** HTML to paste: a player whose cover shows before any code, and hints for just what its story needs. */
export function snippetOf(options: SnippetOptions): string {
  const { guion, inspection, name, dist, at, hints } = options;
  const { story } = inspection;
  const { src, written = '', usesArt } = coverOf(options);
  const inDist = (file: string): string => escapeMarkup(asFolder(dist) + file);
  const guionAddress = escapeMarkup(asFolder(at) + encodePath(name));
  const alt = escapeMarkup(plainText(story.descriptions.get(nameKey(written)) ?? story.title) ?? '');
  // A zip's pictures have no address.
  const poster =
    src &&
    !/\.zip$/i.test(name) &&
    `<img slot="poster" src="${escapeMarkup(src)}" alt="${alt}" width="${STAGE_WIDTH}" height="${STAGE_HEIGHT}" ` +
      'fetchpriority="high" style="max-width:100%;height:auto">';
  const code = new Set([
    'cuento-core.js',
    ...featureFilesFor(decodeText(guion), hints),
    ...(usesArt ? hints.art : []),
  ]);
  // The poster comes first, so that a browser asks for it first. No line is blank, which would end a Markdown block.
  return [
    `<cuento-player src="${guionAddress}">${poster || ''}</cuento-player>`,
    `<script src="${inDist('cuento.js')}" async></script>`,
    `<link rel="preload" href="${guionAddress}" as="fetch" crossorigin fetchpriority="low">`,
    ...[...code].map((file) => `<link rel="modulepreload" href="${inDist(file)}" fetchpriority="low">`),
  ].join('\n');
}
