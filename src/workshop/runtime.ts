import { declaredFolder } from '../files/art-files.js';
import { unlessStalled } from '../files/patience.js';
import { words } from './words/say.js';

// A module has no `currentScript`.
const own = (globalThis.document?.currentScript ??
  globalThis.document?.querySelector('script[src*="cuento-workshop"]')) as HTMLScriptElement | null;

/** The address of one of the reader's scripts, which lie beside the workshop's. */
export const runtimeUrl = (name: string): string => new URL(name, import.meta.url ?? own!.src).href;

/** The address of a built-in drawing, such as `characters/lobo.svg`. */
export const artUrl = (path: string): string =>
  new URL(path, new URL(declaredFolder() ?? runtimeUrl('art/'), document.baseURI)).href;

export const bytesOf = async (body: Blob | Response): Promise<Uint8Array> =>
  new Uint8Array(await body.arrayBuffer());

/** An `import()` whose failure the author can understand. */
export const loadCode = <Module>(loading: Promise<Module>): Promise<Module> =>
  unlessStalled(loading).catch(() => Promise.reject(words.error('toolFailed')));

/** A server that has not begun to answer by then is taken to be down. */
const PATIENCE_MS = 20_000;

export async function fetchBytes(url: string): Promise<Uint8Array> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { signal: waiting.signal }).finally(() => clearTimeout(timer));
    if (response.ok) return await bytesOf(response);
  } catch {
    // Told below, like a refusal.
  }
  throw words.error('unreachable', url);
}

export async function runtimeScript(name: string): Promise<string> {
  const text = await fetchBytes(runtimeUrl(name)).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => '',
  );
  // Some servers answer every address with a page.
  if (!text || /^\s*</.test(text)) throw words.error('noRuntime', name);
  return text;
}

/** Runs one of the classic scripts that lie beside the workshop's, which works from any origin and from `file:`. */
export const runScript = (name: string): Promise<unknown> =>
  new Promise((resolve, reject) => {
    const script = document.createElement('script');
    script.src = runtimeUrl(name);
    script.nonce = own?.nonce ?? '';
    script.onload = resolve;
    script.onerror = (event) => (script.remove(), reject(event));
    document.head.append(script);
  });

let player: Promise<unknown> | undefined;

/** Settles when `<cuento-player>` is defined. */
export const loadPlayer = (): Promise<unknown> =>
  (player ??= new Promise((resolve, reject) => {
    void customElements.whenDefined('cuento-player').then(resolve);
    if (customElements.get('cuento-player')) return;
    runScript('cuento.js').catch(() => {
      player = undefined;
      reject(words.error('noPlayer'));
    });
  }));
