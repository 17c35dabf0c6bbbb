import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Character } from '../../../art/catalogue/characters.js';
import { LOOK_CHOICES, type LookPart } from '../../../art/look.js';
import { MAX_HERO_NAME } from '../../../reader/heroes.js';
import type { PlayerHost } from '../player.js';
import type { HeroDraft } from './hero-draft.js';

const image = (url?: string): unknown => (url ? html`<img alt="" src=${url} />` : nothing);

/**
 * The catalogue's labels are in Spanish, whatever the controls' language. It hears `click`, which arrow keys fire too:
 * the player renders at each touch, and that would untick the button before its `change`.
 */
const choice = (group: string, label: string, isChosen: boolean, pick: () => void, look: unknown): unknown =>
  html`<label class="hero-choice ${group}" lang="es" title=${label}>
    <input type="radio" name=${group} aria-label=${label} .checked=${live(isChosen)} @click=${pick} />
    <span>${look}</span>
  </label>`;

const group = (legend: string, choices: unknown[]): unknown =>
  html`<fieldset>
    <legend>${legend}</legend>
    ${choices}
  </fieldset>`;

function characters(draft: HeroDraft): unknown[] {
  const { ownPicture, character, actor } = draft;
  const drawings = draft.choices.map(({ drawing }) => drawing as Character);
  return [
    ownPicture &&
      choice('drawing', actor.name, !character, () => draft.pickCharacter(), image(ownPicture.src)),
    ...drawings.map((each) =>
      choice(
        'drawing',
        each.label,
        each === character,
        () => draft.pickCharacter(each.id),
        image(draft.preview(each)),
      ),
    ),
  ];
}

function options(draft: HeroDraft, character: Character, part: LookPart): unknown[] {
  return LOOK_CHOICES[part].map(({ option, label, value }) =>
    choice(
      part,
      label,
      draft.look[part] === value,
      () => draft.pickOption(part, option),
      part === 'hairstyle'
        ? image(draft.preview(character, { hairstyle: value }))
        : html`<svg viewBox="0 0 2 2" aria-hidden="true"><circle cx="1" cy="1" r="1" fill=${value} /></svg>`,
    ),
  );
}

export function heroForm(draft: HeroDraft, { word }: PlayerHost, done: () => void): unknown {
  const { character } = draft;
  const shown = character
    ? (draft.preview(character, draft.look) ?? draft.preview(character))
    : draft.ownPicture?.src;
  const submit = (event: Event): void => (event.preventDefault(), done());
  return html`<form class="hero" part="hero" @submit=${submit}>
    <div class="hero-self">
      <div class="hero-picture">${image(shown)}</div>
      <label>
        ${word('hero.name')}
        <input
          type="text"
          autocomplete="off"
          maxlength=${MAX_HERO_NAME}
          placeholder=${draft.actor.name}
          .value=${draft.name}
          @input=${({ target }: Event) => (draft.name = (target as HTMLInputElement).value)}
        />
      </label>
      <button class="primary" part="button primary">${word('hero.done')}</button>
    </div>
    <div class="hero-choices">
      ${draft.choices.length ? group(word('hero.drawing'), characters(draft)) : nothing}
      ${character?.looks.map((part) => group(word(`hero.${part}`), options(draft, character, part)))}
    </div>
  </form>`;
}
