// What the loader asks for while the core is on its way. On a slow phone each request in a row costs as much as
// 30 kB, so it guesses from a file's first bytes. A wrong guess costs a request and changes nothing.

/** The build puts in each feature's main directive, parted by `|`. */
declare const FEATURE_DIRECTIVES: string;

export interface HeadStart {
  /** Responses for the core to take over, by URL. */
  responses: Map<string, Promise<Response>>;
  loadPrefetcher(): Promise<typeof import('./prefetch.js')>;
}

/** Starts a download for the core, and gives the text of what comes first. A zip or a huge file is not waited for. */
async function peek(address: string, { responses }: HeadStart): Promise<{ text: string; url: string }> {
  const { href } = new URL(address, document.baseURI);
  const coming = fetch(href);
  responses.set(href, coming);
  const response = (await coming).clone();
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let piece; text.length < 4000 && (piece = (await reader.read()).value);) text += piece;
  void reader.cancel();
  return { text, url: response.url };
}

const COVER = /^ *@portada +([^#,\n]+\.\w+)/im;
const FIRST_BACKGROUND = /^ *\[[^,\]\n]+, *([^,\]\n]+\.\w+)/m;

/** The player shows it until the story's own picture is there, and has no use for it after that. */
function showPoster(player: Element, src: string): void {
  const poster = Object.assign(new Image(), {
    slot: 'poster',
    alt: '',
    loading: 'lazy',
    fetchPriority: 'high',
    src,
  });
  const remove = (): void => poster.remove();
  poster.onerror = remove;
  for (const type of ['cuento-load', 'cuento-error'])
    player.addEventListener(type, () => setTimeout(remove, 1000), { once: true });
  player.append(poster);
}

export async function startPlayer(player: Element, start: HeadStart): Promise<void> {
  const { text, url } = await peek(player.getAttribute('src')!, start);
  const playsAtOnce = player.hasAttribute('autoplay');
  const picture = ((!playsAtOnce && COVER.exec(text)) || FIRST_BACKGROUND.exec(text))?.[1];
  // Only a story whose files are surely beside its guion.
  const isBeside = /\/guion\.txt\b/.test(url) && !/^ *@carpeta/im.test(text);
  if (picture && isBeside && !player.matches('[base],:defined') && !player.querySelector('img'))
    showPoster(player, new URL(picture, url).href);
  // Under a cover, the core has time to ask for them.
  if (playsAtOnce && text.match(`@(${FEATURE_DIRECTIVES})`))
    (await start.loadPrefetcher()).prefetchFeatures(text);
}

export async function startLibrary(library: Element, start: HeadStart): Promise<void> {
  const src = library.getAttribute('src') ?? '';
  if (!/(\/|\.json)$/.test(src)) return;
  const { text, url } = await peek(src.replace(/\/$/, '/index.json'), start);
  const cover = /"cover": *"([^"\\]+)"/.exec(text)?.[1];
  if (cover) new Image().src = new URL(cover, url).href;
}
