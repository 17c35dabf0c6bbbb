import { escapeMarkup } from '../authoring/markup.js';
import { inlineScript, pageOf } from '../authoring/page.js';
import { titleFromPath } from '../files/folders.js';
import { encodePath } from '../files/locator.js';
import { folderOf } from '../files/sorting.js';
import { plainText } from '../model/words.js';
import { isZip, type OpenedStory } from './open-story.js';
import { reportOn } from './report.js';
import type { Messages } from './messages.js';

/** No author's file is served under a dot, so these addresses hide none. */
export const READER = '/.cuento/';
export const STAMP = '/.stamp';
const MOST_NOTES = 50;

/**
 * The page asks whether the folder has changed. Unlike watching, that works on a memory stick and a network
 * drive, with editors that save by renaming, and with more tabs than a browser has connections.
 */
const reloader = (stamp: string): string => `
(async function watch() {
  const stamp = await fetch('${STAMP}').then((answer) => answer.ok && answer.text(), () => false);
  if (stamp && stamp !== '${stamp}') location.reload();
  else setTimeout(watch, 500);
})();`;

const page = (title: string, { lang }: Messages, stamp: string, content: string, script: string): string =>
  pageOf(
    title,
    lang,
    `<main>${content}</main>\n${inlineScript(script + reloader(stamp))}\n<script src="${READER}cuento.js"></script>`,
  );

/** A story gets an address of its own, so that it is still open after a reload. */
export function libraryPage(messages: Messages, stamp: string): string {
  const title = messages.say('serve.title');
  const script = `addEventListener('cuento-select', (event) => {
  const { origin, pathname } = new URL(event.detail.src, location.href);
  if (origin !== location.origin) return;
  event.preventDefault();
  location.search = new URLSearchParams({ cuento: pathname });
});`;
  return page(title, messages, stamp, `<h1>${title}</h1><cuento-library src="./"></cuento-library>`, script);
}

/** The player, which after a reload goes on where its author was, and the checker's warnings. */
export async function storyPage(
  src: string,
  opened: OpenedStory,
  messages: Messages,
  stamp: string,
): Promise<string> {
  const { diagnostics } = await reportOn(opened, messages);
  const notes = diagnostics
    .filter(({ severity }) => severity === 'warning')
    .slice(0, MOST_NOTES)
    .map(({ line, message }) => `<li>${escapeMarkup(messages.say('serve.note', line, message))}</li>`);
  const content = `<p><a href="/">← ${messages.say('serve.title')}</a></p>
<cuento-player src="${escapeMarkup(src)}"></cuento-player>
${notes.length ? `<ul>${notes.join('')}</ul>` : ''}`;
  const files = [...opened.files.keys()].map((path) => [path, folderOf(src) + encodePath(path)]);
  const script = `const player = document.querySelector('cuento-player');
player.autoplay = performance.getEntriesByType('navigation')[0]?.type === 'reload';
${isZip(src) ? '' : `player.files = new Map(${JSON.stringify(files)});`}`;
  return page(
    plainText(opened.inspection.story.title) ?? titleFromPath(opened.path),
    messages,
    stamp,
    content,
    script,
  );
}
