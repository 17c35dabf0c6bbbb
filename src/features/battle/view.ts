import { html } from 'lit';
import type { FeatureView, ViewContext } from '../../stage/feature-view.js';
import { lifeBar, picture, portrait } from '../bag/pieces.js';
import { animateBlow } from './blows.js';
import { ENEMY, type BattleStep } from './model.js';
import { styles } from './styles.js';

/** A line of the battle, or its question and two rows of options. */
const PANEL_EMS = 9.5;

function fighter(context: ViewContext, who: number): unknown {
  const { fighters, event, by, target, amount, image } = context.step as BattleStep;
  const { name, label, life, full, ailments } = fighters[who]!;
  const heals = event === 'heal';
  return html`<div
    class="fighter ${who === ENEMY ? 'enemy' : ''} ${life ? '' : 'spent'} ${who === by ? 'acting' : ''}"
  >
    <div class="champion" aria-hidden="true">
      ${portrait(context, name)}
      ${image && who === (by ?? target) && context.picture(image) ? html`<span class="held">${picture(context, image, '')}</span>` : ''}
      ${amount && who === target ? html`<b class="pop ${event}">${heals ? '+' : '−'}${amount}</b>` : ''}
      ${
        life
          ? ''
          : html`<b class="snore"
              >z<sup>z<sup>z</sup></sup></b
            >`
      }
    </div>
    <div class="plate">
      <b>${label}</b> ${lifeBar(context, life, full)}
      ${ailments.map((ailment) => html`<span class="tag ${ailment}">${context.word(`bag.${ailment}`)}</span> `)}
    </div>
  </div>`;
}

function battlefield(context: ViewContext): unknown {
  const { type, fighters } = context.step as BattleStep;
  if (type !== 'battle') return;
  const scenery = context.background();
  // The scenery is drawn again to hide the actors, who would otherwise show twice.
  return html`<div class="battle" part="battle">
    ${scenery ? html`<img class="arena" src=${scenery} alt="" />` : ''}
    ${fighters.map((_, who) => fighter(context, who))}
  </div>`;
}

/** The options are the player's own, which a voice can follow. Each only gains its object's picture. */
function illustrate(context: ViewContext): void {
  const { images } = context.step as BattleStep;
  if (!images) return;
  context.root.querySelectorAll<HTMLElement>('[part=option]').forEach(({ style }, index) => {
    const url = images[index] && context.picture(images[index]);
    const value = url ? `url(${JSON.stringify(url)})` : '';
    if (value === style.getPropertyValue('--object')) return;
    style.setProperty('--object', value);
    // The picture takes room, and the words were fitted without it.
    context.update();
  });
}

export const createView = (): FeatureView => ({
  styles,
  panel: ({ step }) => (step.type === 'battle' ? PANEL_EMS : undefined),
  stage: battlefield,
  shown: animateBlow,
  updated: illustrate,
});
