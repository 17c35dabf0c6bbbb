import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { mentionsOf } from '../../authoring/mentions.js';
import { fileNameOf } from '../../files/sorting.js';
import { nameKey, namesIn } from '../../model/names.js';
import { plainText } from '../../model/words.js';
import type { WorkshopStore } from '../store.js';
import { sceneAt, type Analysis } from '../story/analysis.js';
import type { OpenStory } from '../story/open-story.js';
import type { ToolInput } from '../tools/tool.js';
import { withoutExtension } from './rename-file.js';
import { rename, type Subject } from './rename.js';
import { words } from './words.js';

const styles = css`
  .renaming .tick {
    display: flex;
    align-items: center;
    gap: 0.6em;
  }
  .renaming .tick input {
    flex: none;
    width: 1.5em;
  }
`;

/** The name under the cursor, or else the first of its line, or else its scene's. */
function subjectAtCursor(story: OpenStory, analysis: Analysis, subjects: Subject[]): Subject | undefined {
  const column = story.state.selection.main.head - story.lineAt(story.line).from + 1;
  const onLine = mentionsOf(analysis).filter(({ line }) => line === story.line);
  const under = onLine.filter((it) => it.column <= column && column <= it.endColumn);
  const scene = { kind: 'scene', name: sceneAt(analysis.story, story.line)?.name ?? '' };
  for (const { kind, name } of [...under, ...onLine, scene]) {
    const wanted = kind === 'actor' || kind === 'scene' ? kind : 'file';
    const found = subjects.find((it) => it.kind === wanted && nameKey(it.name) === nameKey(name));
    if (found) return found;
  }
}

export async function open(store: WorkshopStore, { path }: ToolInput): Promise<void> {
  const { story } = store;
  const say = words.in(store.language);
  const analysis = await story.analysed();
  const names = {
    actor: namesIn(analysis.story.actors),
    scene: namesIn(analysis.story.scenes),
    file: [...story.files.keys()],
  };
  const kinds = (['actor', 'scene', 'file'] as const).filter((kind) => names[kind].length);
  const subjects = kinds.flatMap((kind) => names[kind].map((name) => ({ kind, name })));
  if (!subjects.length) throw words.error('nothing');
  let subject: Subject =
    subjects.find(({ kind, name }) => kind === 'file' && name === path) ??
    subjectAtCursor(story, analysis, subjects) ??
    subjects[0]!;

  const choose = ({ target }: Event): void => {
    subject = subjects[(target as HTMLSelectElement).selectedIndex]!;
    store.refresh();
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const name = `${form.get('name')}`.trim();
    void store.attempt(async () => {
      await rename(story, subject, name, form.has('inProse'));
      const { text, files } = story;
      // After more changes, an undo would take back those instead.
      const undo = (): unknown => story.text === text && story.files === files && story.undo();
      store.closeDialog();
      store.notify({
        text: say('renamed', plainText(subject.name)!, name),
        action: { label: store.say('undo'), run: undo },
      });
    });
  };
  const group = (kind: Subject['kind']): unknown =>
    html`<optgroup label=${say(kind)}>
      ${subjects.filter((it) => it.kind === kind).map((it) => html`<option ?selected=${it === subject}>${plainText(it.name)}</option>`)}
    </optgroup>`;
  const field = (): unknown =>
    html`<input
      name="name"
      required
      maxlength="80"
      autocomplete="off"
      value=${subject.kind === 'file' ? withoutExtension(fileNameOf(subject.name)) : plainText(subject.name)!}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />`;

  store.showDialog({
    title: say('title'),
    styles,
    body: () =>
      html`<form class="renaming stacked" @submit=${submit}>
        <label
          >${say('subject')}<select @change=${choose}>
            ${kinds.map(group)}
          </select></label
        >
        <label>${say('newName')}${keyed(subject, field())}</label>
        ${subject.kind === 'actor' ? html`<label class="tick"><input type="checkbox" name="inProse" />${say('inProse')}</label>` : nothing}
        <button class="primary">${say('rename')}</button>
      </form>`,
  });
  store.focus('.renaming [name=name]');
}
