import { BUNDLED_ART } from '../art/bundled.js';
import { PAGE_ART } from '../art/paths.js';
import { ownScript } from './own-script.js';

/** A drawing that the page holds itself. */
export const pageArt = (path: string): string | undefined =>
  (globalThis as { [PAGE_ART]?: Record<string, string> })[PAGE_ART]?.[path];

export const declaredFolder = (): string | undefined =>
  document.querySelector<HTMLMetaElement>('meta[name="cuento-art"]')?.content.replace(/\/?$/, '/');

/** A drawing that came with the page or its bundle, and so has no URL. */
export async function heldArt(path: string): Promise<string | undefined> {
  return pageArt(path) ?? (declaredFolder() ? undefined : (await BUNDLED_ART[path]?.())?.default);
}

/** Where the page says that the drawings are, or else beside the script. An inline script has no folder. */
export function artUrl(path: string): string | undefined {
  const declared = declaredFolder();
  if (declared) return new URL(declared + path, document.baseURI).href;
  // This module is in dist/chunks/. Bundlers would take the usual `new URL(…, import.meta.url)` for an asset.
  const chunk = import.meta.url;
  if (chunk) return new URL(`../art/${path}`, chunk).href;
  return ownScript.tag?.src ? new URL(`art/${path}`, ownScript.tag.src).href : undefined;
}

/**
 * A character's text, where `fetch` may not read it: from `file:`, or from another origin without CORS. Each one has
 * a script beside it that hands it to the page. Nothing if the page's policy refuses that too.
 */
export function readThroughScript(path: string, url: string): Promise<string | undefined> {
  const script = document.createElement('script');
  return new Promise<void>((resolve) => {
    script.nonce = ownScript.tag?.nonce ?? '';
    script.onload = script.onerror = () => resolve();
    script.src = url.replace(/svg$/, 'js');
    document.head.append(script);
  }).then(
    () => (script.remove(), pageArt(path)),
    () => undefined,
  );
}
