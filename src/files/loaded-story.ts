import type { Input } from '../guion/decode.js';
import { readGuion, type ReadOptions } from '../guion/read.js';
import type { Problem } from '../model/diagnostic.js';
import { isWebAddress } from '../model/names.js';
import { unlessStalled } from './patience.js';
import type { Story } from '../model/story.js';
import { download, isZip } from './download.js';
import { foldersFor, titleFromPath } from './folders.js';
import { encodePath, guessingLocator, type FileSource, type Locator } from './locator.js';
import { Pictures } from './pictures.js';
import type { Unpacked } from './unpack.js';

/** Where a story comes from: its `text`, or else its `src`. */
export interface StoryRequest {
  src?: string;
  text?: string;
  /** The folder of its files, if not the guion's. */
  base?: string;
  id?: string;
  /** Its files' URLs, by path from the guion's folder, where they are known. The workshop adds their bytes. */
  files?: Map<string, string> & Partial<Pick<Unpacked, 'contents'>>;
}

/** A story with its files. */
export interface LoadedStory extends FileSource {
  story: Story;
  problems: Problem[];
  id: string;
  title: string;
  pictures: Pictures;
}

/** A task of its own that, unlike a timer, a background tab does not delay. */
const breathe = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

function readablePath(url: string): string {
  const { pathname } = new URL(url);
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}

/** Whatever it holds is let go when the signal aborts. */
export async function loadStory(
  request: StoryRequest,
  signal: AbortSignal,
  options: ReadOptions & { onProgress?(fraction: number): void },
): Promise<LoadedStory> {
  let input: Input | undefined = request.text;
  let folder = document.baseURI;
  let address = '';
  let path = '';
  let zip: Unpacked | undefined;
  if (input === undefined) {
    const { href } = new URL(request.src!, folder);
    const { bytes, url } = await download(href, signal, options.onProgress);
    if (!/^(data|blob):/.test(href))
      [address, folder, path] = [href.split(/[?#]/)[0]!, url, readablePath(url)];
    if (isZip(bytes)) zip = await (await unlessStalled(import('./unpack.js'))).unpack(bytes, signal);
    input = zip?.guion ?? bytes;
  }

  const { story, problems } = await readGuion(input, { ...options, breathe, awaitCode: unlessStalled });
  const files = zip?.urls ?? request.files;
  const base = request.base && new URL(request.base.replace(/\/?$/, '/'), document.baseURI).href;
  const inFolder = (name: string): string[] => {
    try {
      return [new URL(isWebAddress(name) ? name : `./${encodePath(name)}`, base || folder).href];
    } catch {
      // A page at about:blank has no folders.
      return [];
    }
  };
  const local =
    files && !isWebAddress(story.folder ?? '')
      ? (await unlessStalled(import('./known-files.js'))).knownLocator(files, zip?.name ?? path, story.folder)
      : guessingLocator(foldersFor(base ? '' : path, story.folder).flatMap(inFolder));
  const locate: Locator = (name, kind) => (isWebAddress(name) ? [{ url: name }] : local(name, kind));
  const read = async (url: string): Promise<Uint8Array> =>
    (zip ?? request.files)?.contents?.get(url) ?? (await download(url, signal)).bytes;
  const pictures = new Pictures(story, { locate, read });
  signal.throwIfAborted();
  signal.addEventListener('abort', () => pictures.close());

  const [opening] = story.scenes.values();
  const title = story.title ?? (titleFromPath(zip?.name ?? '') || titleFromPath(path));
  return {
    story,
    problems,
    id: request.id || story.id || address || `${title}#${opening?.name}`,
    title,
    locate,
    pictures,
    read,
  };
}
