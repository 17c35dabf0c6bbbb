import { expect, fixture, html } from '@open-wc/testing';
import { thingArt } from '../../../src/art/art.ts';
import { THINGS } from '../../../src/art/catalogue/things.ts';
import { drawHeldThing, heldThingStyles } from '../../../src/stage/details/held-thing.ts';

describe('a held thing', () => {
  for (const facesLeft of [false, true]) {
    it(`has its grip in the hand of an actor who faces ${facesLeft ? 'left' : 'right'}`, async () => {
      const sword = THINGS.find(({ id }) => id === 'espada');
      const body = await fixture(
        html`<div class="body" style="position: relative; width: 200px; height: 200px"></div>`,
      );
      body.innerHTML = `<style>${heldThingStyles.cssText}</style>`;
      const picture = { builtIn: { hand: { x: 0.8, y: 0.6 } } };
      drawHeldThing({ body, picture, stature: 1, facesLeft, box: { height: 220 } }, 'espada', {
        picture: () => ({
          src: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>',
          builtIn: thingArt(sword),
        }),
        describe: () => undefined,
        text: String,
      });

      const held = body.querySelector('.in-hand').getBoundingClientRect();
      const actor = body.getBoundingClientRect();
      const across = facesLeft ? 1 - sword.grip.x : sword.grip.x;
      expect(held.left + across * held.width - actor.left).to.be.closeTo(facesLeft ? 40 : 160, 1);
      expect(held.top + sword.grip.y * held.height - actor.top).to.be.closeTo(120, 1);
    });
  }
});
