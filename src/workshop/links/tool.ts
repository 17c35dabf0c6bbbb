import { html } from 'lit';
import { BadLink } from '../../sharing/fragment.js';
import { isStoryLink, readStoryLink } from '../../sharing/story-link.js';
import { explainLink } from '../../sharing/words.js';
import { openMany, tellOutcome } from '../opening/open-many.js';
import type { StorySource } from '../opening/read-story.js';
import { withNewId } from '../opening/templates.js';
import type { WorkshopStore } from '../store.js';
import { openTool } from '../tools/open-tool.js';
import type { ToolInput } from '../tools/tool.js';
import { WorkshopError } from '../words/define.js';
import { words } from './words.js';

/** The addresses in a text, each once and without the marks of the sentence around it. */
export function linksIn(text: string): URL[] {
  const written = text.match(/(?:https?|file):\/\/[^\s<>"]*[^\s<>".,;:!?)\]»”'*]/g) ?? [];
  return [...new Set(written)].flatMap((link) => {
    try {
      return new URL(link);
    } catch {
      return [];
    }
  });
}

function sourceOf(link: string): StorySource {
  try {
    return { text: readStoryLink(link), files: new Map() };
  } catch (error) {
    throw error instanceof BadLink ? new WorkshopError((language) => explainLink(error, language)) : error;
  }
}

async function openPasted(store: WorkshopStore, text: string): Promise<void> {
  const links = linksIn(text);
  const stories = links.map(({ href }) => href).filter(isStoryLink);
  const others = links.filter(({ href }) => !isStoryLink(href));
  const tool = store.tools.find((row) => others.some((link) => row.takesLink?.(link)));
  if (!stories.length && !tool) throw words.error('none');
  const say = words.in(store.language);
  const candidates = stories.map((link, at) => ({ name: say('link', at + 1), read: () => [sourceOf(link)] }));
  await tellOutcome(store, await openMany(store, candidates));
  if (tool)
    await openTool(store, tool, { links: others.filter((link) => tool.takesLink!(link)).map(String) });
}

/** The page's own address opens a copy of its story, to be made the reader's own. The button asks for links. */
export async function open(store: WorkshopStore, { links }: ToolInput): Promise<void> {
  const say = words.in(store.language);
  if (links) {
    const copyOf = (link: string): StorySource[] =>
      [sourceOf(link)].map((it) => ({ ...it, text: withNewId(it.text) }));
    const candidates = links.map((link) => ({ name: '', read: () => copyOf(link) }));
    return tellOutcome(store, await openMany(store, candidates));
  }
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const text = `${new FormData(event.target as HTMLFormElement).get('links')}`;
    void store.attempt(() => openPasted(store, text));
  };
  store.showDialog({
    title: say('title'),
    body: () =>
      html`<form class="stacked" @submit=${submit}>
        <label>${say('paste')}<textarea name="links" rows="6" required spellcheck="false"></textarea></label>
        <button class="primary">${say('open')}</button>
      </form>`,
  });
  store.focus('[name=links]');
}
