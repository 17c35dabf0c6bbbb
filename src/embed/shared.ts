// `cuento-shared.js`: makes leer.html play the story in its own address.
import { hash } from '../engine/random.js';
import { splitLines } from '../guion/source.js';
import { BadLink } from '../sharing/fragment.js';
import { readStoryLink } from '../sharing/story-link.js';
import { explainLink, sharingWords, type SharingWords } from '../sharing/words.js';

/** Keeps strangers' stories apart from the site's own, whatever `@id` they claim. */
const STORAGE = 'enlace';

const folder = new URL('.', (document.currentScript as HTMLScriptElement).src).href;
const main = document.querySelector('main')!;
const remix = document.querySelector<HTMLAnchorElement>('a.remix');
const workshop = remix?.href;
const { lang } = document.documentElement;

/** The page's own policy can only say "this site". From here on, a story reaches the built-in art and no more. */
function forbidOtherFiles(): void {
  const sources = `${folder.replace(/[;,]/g, encodeURIComponent)} blob: data:`;
  const content = `img-src ${sources}; connect-src ${sources}; media-src blob: data:`;
  document.head.append(
    Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content }),
  );
}

/** A file on the web is left its bare name, which a built-in drawing may fit. */
const withoutAddresses = (guion: string): string =>
  splitLines(guion)
    .map((line) => {
      if (/^\s*@carpeta\b/i.test(line)) return '';
      const namesFiles = /^\s*([[(]|@(?!t[ií]tulo|autor|sinopsis|elegir|opci|preguntar|final))/i.test(line);
      return namesFiles ? line.replace(/https:\/\/([^\s,\])/]*\/)*/gi, '') : line;
    })
    .join('\n');

function playerOf(guion: string): HTMLElement {
  const player = document.createElement('cuento-player');
  player.setAttribute('storage', STORAGE);
  player.setAttribute('story-id', `${STORAGE}:${guion.length}-${hash(guion).toString(36)}`);
  if (workshop) player.setAttribute('hand-in', workshop);
  player.addEventListener('cuento-load', ({ detail }) => {
    document.title = [detail.title, sharingWords(lang).shared].filter(Boolean).join(' · ');
  });
  return Object.assign(player, { files: new Map(), guion: withoutAddresses(guion) });
}

function show(): void {
  let guion: string | undefined;
  try {
    guion = readStoryLink(location.hash);
    main.replaceChildren(playerOf(guion));
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    const notice = Object.assign(document.createElement('p'), { textContent: explainLink(error, lang) });
    notice.setAttribute('role', 'alert');
    main.replaceChildren(notice);
  }
  document.body.classList.toggle('has-story', guion !== undefined);
  if (!remix) return;
  remix.href = workshop + (guion === undefined ? '' : location.hash);
  remix.textContent = sharingWords(lang)[guion === undefined ? 'write' : 'remix'];
}

for (const element of document.querySelectorAll<HTMLElement>('[data-word]'))
  element.textContent = sharingWords(lang)[element.dataset.word as keyof SharingWords];
forbidOtherFiles();
show();
addEventListener('hashchange', show);
