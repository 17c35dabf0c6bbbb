import { css, html } from 'lit';
import type { ViewContext } from '../../stage/feature-view.js';
import { partyOf, type RewardStep } from './model.js';
import { chime, picture, portrait } from './pieces.js';

/** Steps that hold something up on the stage. The step's text says the same, so it is only for the eyes. */
function prizesOf(context: ViewContext): { art: unknown; label?: string; count?: number }[] | undefined {
  const { step, story } = context;
  const { items, type } = step as RewardStep | (typeof step & { items?: never });
  if (items) return items.map((item) => ({ ...item, art: picture(context, item.image, item.label) }));
  const { image } = step as { image?: string };
  if (type === 'use') return [{ art: picture(context, image!, image!) }];
  const name = type === 'companion' && story.actors.get(partyOf(context).companion!)?.name;
  if (name) return [{ art: portrait(context, name), label: context.text(name) }];
}

export function reward(context: ViewContext): unknown {
  const prizes = prizesOf(context);
  return (
    prizes &&
    html`<div class="reward ${prizes.length > 4 ? 'many' : ''}" part="reward" aria-hidden="true">
      <div class="rays"></div>
      ${prizes.map(
        ({ art, label, count = 1 }) =>
          html`<div class="prize">
            <div>${art}${count > 1 ? html`<b class="tag">×${count}</b>` : ''}</div>
            ${label && html`<span>${label}</span>`}
          </div>`,
      )}
    </div>`
  );
}

export function animateReward(context: ViewContext): void {
  const { root } = context;
  const rays = root.querySelector('.rays');
  if (!rays) return;
  chime(context, [3, 7, 10, 15]);
  context.animate(rays, { rotate: ['-25deg', '0deg'], opacity: [0, 1] }, 1.2, { ease: 'easeOut' });
  root.querySelectorAll('.prize').forEach((prize, index) => {
    context.animate(prize, { scale: [0, 1], rotate: ['-20deg', '0deg'] }, Math.min(1.2, 0.45 + index * 0.2), {
      ease: 'backOut',
    });
  });
}

export const rewardStyles = css`
  .reward {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 2cqw;
    overflow: hidden;
    forced-color-adjust: none;
    background: radial-gradient(#ffd04acc, #3b2270d9 75%);
  }
  .rays {
    position: absolute;
    inset: -50%;
    background: repeating-conic-gradient(#fff3 0 10deg, #fff0 0 20deg);
  }
  .prize {
    position: relative;
    flex: 0 1 22cqw;
    min-width: 0;
    display: grid;
    justify-items: center;
    align-content: start;
    font-size: max(0.75em, 2.6cqw);
    font-weight: 700;
    text-align: center;
  }
  .prize:nth-child(2):last-child {
    flex-basis: 34cqw;
  }
  .many .prize {
    flex-basis: 14cqw;
  }
  .prize div {
    position: relative;
    box-sizing: border-box;
    width: 100%;
    aspect-ratio: 1;
    border: 0.7cqw solid #ffb938;
    border-radius: 50%;
    background: radial-gradient(#fff, #fff1c9);
    box-shadow: 0 0 4cqw #fff9;
  }
  .prize .pic {
    position: absolute;
    inset: 12%;
    width: 76%;
    height: 76%;
  }
  .prize span {
    z-index: 1;
    margin-top: -0.5em;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: #53302a;
    color: #fff;
    overflow-wrap: anywhere;
  }
  .prize .tag {
    position: absolute;
    top: 0;
    right: 0;
    font-size: 1.3em;
  }
`;
