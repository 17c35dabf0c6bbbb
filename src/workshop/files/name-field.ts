import { html } from 'lit';
import type { WorkshopStore } from '../store.js';

/** A form that asks for a character's name, and offers those of the story. */
export function actorNameField(
  store: WorkshopStore,
  { label, value, verb }: { label: string; value: string; verb: string },
  use: (name: string) => unknown,
): unknown {
  const actors = [...(store.story.analysis?.story.actors.values() ?? [])];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = `${new FormData(event.target as HTMLFormElement).get('name')}`.trim();
    void store.attempt(() => use(name));
  };
  return html`<form class="naming" @submit=${submit}>
    <label>
      ${label}
      <input
        name="name"
        required
        maxlength="40"
        autocomplete="off"
        list="cast"
        title=${store.say('nameRule')}
        pattern=${String.raw`\s*[\p{L}\d][^,:\(\)\[\]\{\}]*`}
        value=${value}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
      />
    </label>
    <datalist id="cast">${actors.map(({ name }) => html`<option value=${name}></option>`)}</datalist>
    <button class="primary">${verb}</button>
  </form>`;
}
