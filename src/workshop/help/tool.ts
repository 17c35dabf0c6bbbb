import { html } from 'lit';
import { loadVocabulary } from '../../authoring/vocabulary.js';
import type { Message } from '../../model/diagnostic.js';
import type { Term, Vocabulary } from '../../model/vocabulary.js';
import type { WorkshopStore } from '../store.js';
import { words } from './words.js';

type Entry = { example: string; help: Message };
type Chapter = keyof typeof words.es;

/** A feature or a kind of word with no title here is listed under `more`. */
const chapterOf = (name: string): Chapter => (name in words.es ? (name as Chapter) : 'more');

/** The whole language by chapter title. A closer is taught with the directive that it closes. */
function chaptersOf(
  { actions, directives, words: own }: Vocabulary,
  say: (chapter: Chapter) => string,
): Map<string, Entry[]> {
  const chapters = new Map<string, Entry[]>();
  const add = (name: string, ...entries: Entry[]): void => {
    const title = say(chapterOf(name));
    chapters.set(title, [...(chapters.get(title) ?? []), ...entries]);
  };
  const closers = new Set([...directives.values()].map(({ closer }) => closer));
  const whole = (term: Term): Entry =>
    term.closer ? { ...term, example: `${term.example} … @${term.closer}` } : term;
  add('actions', ...actions.values());
  for (const term of directives.values())
    if (!closers.has(term.name)) add(term.feature ?? 'core', whole(term));
  for (const [kind, terms] of own) add(kind, ...terms.values());
  return chapters;
}

export async function open(store: WorkshopStore): Promise<void> {
  const { language } = store;
  const say = words.in(language);
  const vocabulary = await loadVocabulary();
  const list = (entries: Entry[]): unknown =>
    html`<dl>
      ${entries.map(
        ({ example, help }) =>
          html`<dt><code>${example}</code></dt>
            <dd>${help[language]}</dd>`,
      )}
    </dl>`;
  const body = html`${list(vocabulary.lines.map((help) => ({ example: help.example, help })))}
    <p class="hint">${say('keys')}</p>
    ${[...chaptersOf(vocabulary, say)].map(
      ([title, entries]) =>
        html`<details>
          <summary>${title}</summary>
          ${list(entries)}
        </details>`,
    )}`;
  store.showDialog({ title: say('title'), body: () => body });
}
