import { css, html } from 'lit';
import type { ViewContext } from '../../stage/feature-view.js';
import { catalogueOf, FIGHTER_STATS, partyOf, WEAPON_STATS, type Item, type Subject } from './model.js';
import { carried, fullLifeOf, labelOf, lifeOf, statOf, weaponOf } from './party.js';
import { lifeBar, picture, portrait } from './pieces.js';
import { usesOf, type Use } from './uses.js';

/** An author's own numbers stay out of sight: they may be a secret. */
const stats = (context: ViewContext, subject: Subject, words: string[]): unknown =>
  html`<p class="stats">
    ${words
      .map(
        (word) =>
          subject.stats.has(word) &&
          html`<span
            >${context.word(`bag.${word}`)}
            <b>${statOf(context, subject, word)}${WEAPON_STATS.indexOf(word) > 0 ? '%' : ''}</b></span
          >`,
      )
      .filter(Boolean)}
  </p>`;

function member(context: ViewContext, key: string): unknown {
  const fighter = catalogueOf(context).fighters.get(key);
  return html`<li>
    ${portrait(context, context.story.actors.get(key)!.name)}
    <div>
      <b>${labelOf(context, key)}</b>
      ${fighter && [lifeBar(context, lifeOf(context, fighter), fullLifeOf(fighter)), stats(context, fighter, FIGHTER_STATS.slice(1))]}
    </div>
  </li>`;
}

/** Its number among the answers to the question on show, or -1. */
const answerFor = ({ step: { options = [], asides = [] } }: ViewContext, { label }: Use): number =>
  [...options, ...asides].lastIndexOf(label);

function thing(context: ViewContext, item: Item, count: number, uses: Use[]): unknown {
  const name = context.text(item.name);
  // A later feature's question may mark one of its options as this very object.
  const { marks = [] } = context.step as { marks?: { kind: string; key: string }[] };
  const picked = marks.findIndex(({ kind, key }) => kind === 'carried' && key === item.key);
  // One that must wait still shows, faint, so that the reader knows what the object is for.
  const button = (label: string, answer: number, short?: string): unknown =>
    html`<button
      class="primary ${short ? '' : 'use'}"
      aria-label=${label}
      part="button primary"
      ?disabled=${answer < 0}
      @click=${() => {
        context.openSheet();
        context.answer(answer);
      }}
    >
      ${short ?? label}
    </button>`;
  const own = uses.filter((use) => use.item === item);
  const isNeedless = item.stats.has('cura') && !own.some(({ patient }) => patient);
  return html`<li>
    ${picture(context, item.image, name)}
    <div>
      <b>${name}</b> ${count > 1 ? html`<b class="tag">×${count}</b>` : ''}
      ${item === weaponOf(context) ? html`<b class="tag">${context.word('bag.inHand')}</b>` : ''}
      ${stats(context, item, ['cura', ...WEAPON_STATS])}
      ${isNeedless ? html`<small>${context.word('bag.needless')}</small>` : ''}
    </div>
    ${own.map((use) => button(use.label, answerFor(context, use)))}
    ${picked < 0 ? '' : button(context.word('bag.pick', name), picked, context.word('bag.pick', '').trim())}
  </li>`;
}

/** The open bag: the party, and then what the protagonist carries. */
export function contents(context: ViewContext): unknown {
  const { protagonist, companion } = partyOf(context);
  const party = [protagonist, companion].filter((key) => key) as string[];
  const things = carried(context);
  const uses = usesOf(context);
  const mustWait =
    things.length > 0 && (!context.step.options || uses.some((use) => answerFor(context, use) < 0));
  return html`${mustWait ? html`<p class="later sheet-text">${context.word('bag.later')}</p>` : ''}
  ${
    party.length
      ? html`<ul class="contents party sheet-text" part="party">
          ${party.map((key) => member(context, key))}
        </ul>`
      : ''
  }
  ${
    things.length
      ? html`<ul class="contents sheet-text" part="bag">
          ${things.map(({ item, count }) => thing(context, item, count, uses))}
        </ul>`
      : html`<p>${context.word('bag.empty')}</p>`
  }`;
}

export const contentStyles = css`
  .contents {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16em, 100%), 1fr));
    gap: 8px;
    margin: 0;
    padding: 0;
  }
  .contents li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    padding: 6px 10px;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
  }
  .party li {
    background: var(--tint);
  }
  .contents .pic {
    width: clamp(44px, 10vh, 64px);
    height: clamp(44px, 10vh, 64px);
  }
  .contents li > div {
    flex: 1 3em;
  }
  /* What a thing does needs a line of its own. To pick a thing, a word beside its name is enough. */
  .contents .use {
    flex: 100%;
  }
  .contents b:first-child {
    display: inline-block;
  }
  .contents b::first-letter {
    text-transform: uppercase;
  }
  .contents :disabled {
    opacity: 0.4;
    pointer-events: none;
  }
  .later {
    padding: 0.6em;
    border-radius: var(--radius);
    font-weight: 700;
    color: #33254d;
    background: #ffe36e;
  }
  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7em;
    font-size: 0.875em;
  }
`;
