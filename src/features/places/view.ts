import { render, unsafeCSS } from 'lit';
import type { FeatureView, ViewContext } from '../../stage/feature-view.js';
import { controlStyles, pointStyles } from './view/control-styles.js';
import { controls } from './view/controls.js';
import { RoomInput } from './view/room-input.js';
import { sceneStyles } from './view/scene-styles.js';
import { scene } from './view/scene.js';
import { placeHere } from './world.js';

/** The hint and four rows of buttons. */
const PANEL_EMS = 15.5;

const styles = unsafeCSS([sceneStyles, pointStyles, controlStyles].join(''));

export function createView(input = new RoomInput()): FeatureView {
  /** It goes inside the scenery, so that things and actors stand in front of one another. */
  const layer = document.createElement('div');

  function draw(context: ViewContext): void {
    input.follow(context);
    render(scene(input), layer);
    const scenery = context.root.querySelector('.scenery');
    if (scenery !== layer.parentNode) scenery?.append(layer);
  }

  return {
    styles,
    tall: true,
    panel: (context) =>
      placeHere(context).explores.length && context.step.type !== 'end' ? PANEL_EMS : undefined,
    stage: draw,
    answers: () => input.step && controls(input, input.step),
    shown(context) {
      if (!layer.isConnected) draw(context);
      input.shown();
    },
    key(event, context) {
      // A key may come before the step that it follows has been drawn.
      if (context.step !== input.context?.step) draw(context);
      return input.key(event);
    },
    stop: () => input.halt?.(),
  };
}
