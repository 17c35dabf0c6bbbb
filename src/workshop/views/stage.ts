import { html, nothing } from 'lit';
import { AGAIN, icon, PLAY } from '../../elements/icons.js';
import type { Point } from '../../model/state.js';
import { iconButton, LEFT, PENCIL, RIGHT } from '../icons.js';
import '../preview/drag-layer.js';
import { place } from '../preview/place.js';
import type { WorkshopStore } from '../store.js';
import { toolButtons } from './tool-buttons.js';

/** The stage: the line under the cursor, held still to be arranged, or the story being tried. */
export function stageView(store: WorkshopStore): unknown {
  const { story, say } = store;
  const { preview, trying, placed } = store.state;
  const isShown = preview?.sceneName !== undefined;
  const hint = placed?.text === story.text && placed.line === story.line ? placed.told : preview?.hint;
  const toggle = (): void => store.update({ trying: trying ? undefined : { from: 'scene' } });
  const write = (point: Point, actor?: string): Promise<number> =>
    store.attempt(() => place(store, point, actor)).then(() => story.line);
  return html`<div class="bar">
      ${iconButton(LEFT, say('previousLine'), () => story.step(-1))}
      ${iconButton(RIGHT, say('nextLine'), () => story.step(1))}
      <h2>${trying ? say('playing') : (preview?.sceneName ?? say('stage'))}</h2>
      <button ?hidden=${!isShown} @click=${toggle}>
        ${icon(trying ? PENCIL : PLAY)}${say(trying ? 'stopPlaying' : 'playScene')}
      </button>
      ${isShown ? iconButton(AGAIN, say('playAll'), () => store.update({ trying: { from: 'start' } })) : nothing}
    </div>
    <div class="screen-room">
      <div class="screen ${trying ? '' : 'held'}">
        <div class="player-slot"></div>
        ${
          isShown && !trying
            ? html`<cuento-workshop-drag
                .handles=${preview.handles}
                .line=${preview.line}
                .place=${write}
              ></cuento-workshop-drag>`
            : nothing
        }
      </div>
    </div>
    <p class="hint" ?hidden=${!!trying} role="status">${trying ? '' : hint}</p>
    <div class="row" ?hidden=${!!trying}>${toolButtons(store, 'stage')}</div>`;
}
