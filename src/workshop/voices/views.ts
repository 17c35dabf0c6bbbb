import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import type { RecordedLine } from '../../authoring/recorded-lines.js';
import type { RecordingUse } from '../../authoring/voice-lists.js';
import { BOOK, icon, PAUSE, PLAY } from '../../elements/icons.js';
import { nameKey } from '../../model/names.js';
import { withoutMarks } from '../../stage/recordings.js';
import { CHECK, FORK, iconButton, LEFT, MICROPHONE, PENCIL, RIGHT, SPEECH, TRASH } from '../icons.js';
import { artUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';
import { artOfActor } from '../story/pictures.js';
import { keepStale, removeRecordings } from './recordings.js';
import type { Studio } from './studio.js';
import { words } from './words.js';

/** In letters. A longer line is shown smaller, so that it can be read without scrolling. */
const LONG_LINE = 70;
const STOP = 'M7 7h10v10H7z';
const ROLE_ICONS = { speech: SPEECH, narration: BOOK, question: FORK, option: FORK };
const STATE_ICONS = { recorded: CHECK, stale: PENCIL, silent: MICROPHONE };

const stateOf = ({ recording, stale }: RecordedLine): keyof typeof STATE_ICONS =>
  recording?.path ? 'recorded' : stale?.path ? 'stale' : 'silent';

function portrait({ story, recordings: { analysis } }: Studio, { speaker, role }: RecordedLine): unknown {
  const actor = speaker && analysis.story.actors.get(nameKey(speaker));
  const art = speaker && artOfActor(analysis.pictures, speaker);
  const url = (actor && story.pictureUrl(actor.image ?? actor.name)) || (art && artUrl(art.path));
  return url ? html`<img src=${url} alt="" />` : html`<span class="role">${icon(ROLE_ICONS[role])}</span>`;
}

function remove(store: WorkshopStore, { story }: Studio, uses: RecordingUse[]): Promise<void> {
  return store.attempt(async () => {
    await removeRecordings(
      story,
      uses.map(({ key }) => key),
    );
    const { text, files } = story;
    // After more changes, an undo would take back those instead.
    const action = {
      label: store.say('undo'),
      run: () => story.text === text && story.files === files && story.undo(),
    };
    store.update({
      listening: undefined,
      notice: { text: words.in(store.language)('removed', uses.length), action },
    });
    store.focus('.voices .record');
  });
}

function statusView(store: WorkshopStore, studio: Studio, line: RecordedLine): unknown {
  const say = words.in(store.language);
  const state = stateOf(line);
  if (studio.phase !== 'idle') return say(studio.phase);
  if (state === 'silent') return say(/\$[\p{L}{]/u.test(line.text) ? 'hasVariable' : 'ready');
  if (state === 'recorded')
    return html`${icon(CHECK)}${say(studio.neighbour(1) ? 'recorded' : 'recordedLast')}`;
  const keep = (): void => (keepStale(studio.story, line), store.focus('.voices .record'));
  return html`<span>${say('saysOld', withoutMarks(line.stale!.key))}</span
    ><button @click=${keep}>${say('keep')}</button>`;
}

function controlsView(store: WorkshopStore, studio: Studio, line: RecordedLine): unknown {
  const say = words.in(store.language);
  const { phase } = studio;
  const url =
    phase === 'idle' ? studio.story.urls.get((line.recording ?? line.stale)?.path ?? '') : undefined;
  const isHeard = !!url && store.state.listening === url;
  const step = (way: 1 | -1, path: string, label: string): unknown =>
    html`<button
      class=${way > 0 && stateOf(line) === 'recorded' ? 'primary' : ''}
      aria-disabled=${phase !== 'idle' || !studio.neighbour(way)}
      @click=${() => studio.show(studio.neighbour(way))}
    >
      ${icon(path)}${label}
    </button>`;
  return html`<div class="controls">
    ${step(-1, LEFT, say('previous'))}
    <button
      class="record ${phase}"
      autofocus
      aria-disabled=${phase === 'opening' || phase === 'saving'}
      @click=${() => studio.press()}
    >
      ${phase === 'recording' ? studio.meter : nothing}${icon(phase === 'recording' ? STOP : MICROPHONE)}
      ${say(phase === 'recording' ? 'stop' : url ? 'redo' : 'record')}
    </button>
    <button aria-disabled=${!url} @click=${() => store.update({ listening: isHeard ? undefined : url })}>
      ${icon(isHeard ? PAUSE : PLAY)}${say(isHeard ? 'stop' : 'listen')}
    </button>
    ${step(1, RIGHT, say('next'))}
  </div>`;
}

/** Scrolls the list alone: on a phone it lies below the buttons, which must stay in sight. */
function reveal(row?: Element): void {
  requestAnimationFrame(() => {
    const list = row?.parentElement;
    list?.scrollTo(0, (row as HTMLElement).offsetTop - list.clientHeight / 2);
  });
}

function sceneView(store: WorkshopStore, studio: Studio, current: RecordedLine): unknown {
  const say = words.in(store.language);
  const scenes = [...studio.scenes];
  const isBusy = studio.phase !== 'idle';
  const { unused } = studio.recordings;
  const pick = ({ target }: Event): void =>
    studio.show(scenes[(target as HTMLSelectElement).selectedIndex]![1][0]);
  const option = ([{ name }, lines]: (typeof scenes)[number]): unknown =>
    html`<option .selected=${live(lines.includes(current))}>
      ${say('progress', name, lines.filter((line) => stateOf(line) === 'recorded').length, lines.length)}
    </option>`;
  const row = (line: RecordedLine): unknown =>
    html`<li ${ref(line === current ? reveal : undefined)}>
      <button
        class=${stateOf(line)}
        aria-current=${line === current}
        ?disabled=${isBusy}
        @click=${() => studio.show(line)}
      >
        ${icon(STATE_ICONS[stateOf(line)])}
        <span>${line.speaker ? html`<b>${line.speaker}:</b> ` : nothing}${withoutMarks(line.text)}</span>
        <span class="unseen">${say(`${stateOf(line)}Mark`)}</span>
      </button>
    </li>`;
  return html`<div class="scene">
    <select aria-label=${say('scene')} ?disabled=${isBusy} @change=${pick}>
      ${scenes.map(option)}
    </select>
    <ol>
      ${scenes.find(([, lines]) => lines.includes(current))![1].map(row)}
    </ol>
    ${unused.length ? html`<button class="quiet" ?disabled=${isBusy} @click=${() => remove(store, studio, unused)}>${icon(TRASH)}${say('unused', unused.length)}</button>` : nothing}
  </div>`;
}

export function studioView(store: WorkshopStore, studio: Studio): unknown {
  const say = words.in(store.language);
  const { line } = studio;
  if (!line) return html`<p class="voices-none">${say('noLines')}</p>`;
  const use = studio.phase === 'idle' && (line.recording ?? line.stale);
  return html`<div class="voices">
    <div class="take">
      <div class="cue ${line.text.length > LONG_LINE ? 'long' : ''}">
        ${portrait(studio, line)}
        <div aria-live="polite" tabindex="0">
          <h3>${line.speaker ?? say(line.role as Exclude<typeof line.role, 'speech'>)}</h3>
          <p lang=${studio.recordings.analysis.story.language ?? 'es'}>${withoutMarks(line.text)}</p>
        </div>
      </div>
      <div class="bar">
        <div class="status ${studio.phase === 'idle' ? stateOf(line) : studio.phase}" role="status">
          ${statusView(store, studio, line)}
        </div>
        ${use ? iconButton(TRASH, say('remove'), () => remove(store, studio, [use])) : nothing}
      </div>
      ${controlsView(store, studio, line)}
    </div>
    ${sceneView(store, studio, line)}
  </div>`;
}
