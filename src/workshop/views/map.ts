import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { MapNode, StoryMap } from '../../authoring/story-map.js';
import { clamp } from '../../model/geometry.js';
import type { Point } from '../../model/state.js';
import { iconButton, MINUS, PLUS } from '../icons.js';
import { CARD, nodeAt } from '../map/cards.js';
import type { Plan } from '../map/layout.js';
import { artUrl } from '../runtime.js';
import type { WorkshopStore } from '../store.js';

/** A smooth line that starts and ends at the first and last points. */
function curveThrough([first, ...others]: Point[]): string {
  const bends = others.slice(0, -1).map(({ x, y }, at) => {
    const next = others[at + 1]!;
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  return `M${first!.x} ${first!.y}${bends.join('')}L${others.at(-1)!.x} ${others.at(-1)!.y}`;
}

function arrowsView({ width, height, arrows }: Plan): unknown {
  return html`<svg width=${width} height=${height} aria-hidden="true">
    <marker id="tip" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="5" markerHeight="5" orient="auto">
      <path d="M0 0l8 4-8 4z" />
    </marker>
    ${arrows.map(({ points }) => svg`<path class="way" d=${curveThrough(points)} marker-end="url(#tip)" />`)}
    ${arrows.map(({ x, y, rows }) =>
      rows.map((row, at) => svg`<text x=${x} y=${y + (at + 0.8 - rows.length / 2) * 15}>${row}</text>`),
    )}
  </svg>`;
}

function sceneCard(
  store: WorkshopStore,
  node: MapNode,
  isHere: boolean,
  { nodes, edges }: StoryMap,
  plan: Plan,
): unknown {
  const { story, say } = store;
  const { x, y } = plan.places.get(node.id)!;
  const source = story.analysis!.pictures.backgrounds.get(node.id);
  const picture = source && (source.art ? artUrl(source.art) : story.urls.get(source.file!));
  const ways = edges.filter(({ from }) => from === node.id);
  const hidden =
    new Set(ways.map(({ to }) => to)).size - plan.arrows.filter(({ from }) => from === node.id).length;
  const told = ways
    .slice(0, 10)
    .map(({ to, label }) => `${nodes.find(({ id }) => id === to)!.name} ${label && `(${label})`}`);
  return html`<button
    class="node ${node.fault ?? ''} ${node.endings.length ? 'ends' : ''}"
    aria-current=${isHere}
    title=${node.endings.join(', ') || node.name}
    .style=${`left:${x - CARD.width / 2}px;top:${y - CARD.height / 2}px;width:${CARD.width}px;height:${CARD.height}px`}
    @click=${() => store.edit(node.line)}
  >
    ${picture ? html`<img src=${picture} alt="" />` : html`<span class="sky"></span>`}
    <b>${node.name}</b>
    <span class="badges">
      ${node.start ? html`<i class="start">${say('start')}</i>` : nothing}
      ${node.endings.length ? html`<i class="end">★ ${say('ending')}</i>` : nothing}
      ${node.fault ? html`<i class=${node.fault}>! ${say(node.fault)}</i>` : nothing}
      ${hidden ? html`<i title=${say('moreWays', hidden)}>+${hidden}</i>` : nothing}
    </span>
    ${told.length ? html`<span class="unseen">${say('leadsTo', told.join(', '))}</span>` : nothing}
  </button>`;
}

/** The story's scenes as cards, and its options as arrows. */
export function mapView(store: WorkshopStore): unknown {
  const { story, say, state } = store;
  const map = story.analysis?.map;
  const here = map && nodeAt(map, story.line);
  if (!map || !here) return html`<p class="hint">${say('mapEmpty')}</p>`;
  if (!state.map) return html`<p class="hint">${say('working')}</p>`;
  const { plan, fittingZoom } = state.map;
  const zoom = state.mapZoom ?? fittingZoom;
  const zoomBy = (factor: number) => () => store.update({ mapZoom: clamp(zoom * factor, 0.3, 1.6) });
  const shown = map.nodes.filter(({ id }) => plan.places.has(id));
  const choose = ({ target }: Event): void =>
    story.goTo(map.nodes[(target as HTMLSelectElement).selectedIndex - 1]?.line ?? here.line);
  return html`<div class="bar">
      <select aria-label=${say('goToScene')} @change=${choose}>
        <option>${say('goToScene')}</option>
        ${guard([map], () => map.nodes.map(({ name, fault }) => html`<option .textContent=${fault ? `${name} ⚠` : name}></option>`))}
      </select>
      ${iconButton(MINUS, say('zoomOut'), zoomBy(0.8))}${iconButton(PLUS, say('zoomIn'), zoomBy(1.25))}
    </div>
    ${shown.length < map.nodes.length ? html`<p class="hint">${say('mapPart', shown.length, map.nodes.length, here.name)}</p>` : nothing}
    <div class="chart">
      <div class="sheet" .style=${`width:${plan.width * zoom}px;height:${plan.height * zoom}px`}>
        <div .style=${`scale:${zoom}`}>
          ${guard([plan], () => arrowsView(plan))}
          ${guard([map, plan, here, story.urls], () =>
            repeat(
              shown,
              ({ id }) => id,
              (node) => sceneCard(store, node, node === here, map, plan),
            ),
          )}
        </div>
      </div>
    </div>`;
}
