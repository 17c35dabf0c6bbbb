import { html, nothing, type TemplateResult } from 'lit';
import { centreOf, isSamePosition, type Position, type Square, type Tile } from '../../words/rules/model.js';
import { draftOf, slotAt } from '../rack.js';
import { tileAt } from '../state.js';
import type { TableContext } from './context.js';
import { tileLabel, tileView } from './tile.js';

type Look = 'tried' | 'last' | 'laid' | 'hinted';

/** The tiles to draw, those that win a square first. */
function layersOf({ state: { view, slots, hint } }: TableContext): [Look, Tile[]][] {
  const last = view.history.findLast((turn) => turn.type === 'play');
  return [
    ['last', last?.tiles ?? []],
    ['laid', view.board],
    ['tried', [...draftOf(slots), ...(view.pending?.tiles ?? [])]],
    ['hinted', hint?.tiles ?? []],
  ];
}

function emptyView({ word }: TableContext, square: Square, isCentre: boolean): unknown {
  if (isCentre) return html`<span class="centre-star" aria-hidden="true">★</span>`;
  if (square === '.') return '';
  const initial = word(square.endsWith('L') ? 'letterInitial' : 'wordInitial');
  return html`<span class="times" aria-hidden="true" data-times="${parseInt(square)}${initial}"></span>`;
}

function squareView(context: TableContext, layers: [Look, Tile[]][], square: Square, at: Position): unknown {
  const { word, state } = context;
  const { view, slots, cursor, direction, dragged } = state;
  const [look, tiles = []] = layers.find(([, tiles]) => tileAt(tiles, at)) ?? [];
  const tile = tileAt(tiles, at);
  const slot = slotAt(slots, at);
  const isCursor = isSamePosition(cursor, at);
  const isCentre = isSamePosition(centreOf(view.rules), at);
  const isFree = !tile || look === 'hinted';
  const arrow = isCursor && isFree && direction;

  const label = [
    tile && tileLabel(word, view.rules, tile),
    look && look !== 'laid' && word(look),
    word('square', at.row + 1, at.column + 1),
    isFree && isCentre && word('centre'),
    isFree && square !== '.' && word(square.endsWith('L') ? 'letterTimes' : 'wordTimes', parseInt(square)),
    arrow && word(arrow),
  ];
  const classes = [
    'square',
    square !== '.' &&
      `${square.endsWith('L') ? 'letter' : 'word'}-${parseInt(square) > 2 ? 'more' : 'twice'}`,
    arrow,
    dragged?.over && isSamePosition(dragged.over, at) && 'target',
    slot && slot.id === dragged?.id && 'lifted',
  ];
  return html`<div
    role="gridcell"
    class=${classes.filter(Boolean).join(' ')}
    part="square"
    tabindex=${isCursor ? 0 : -1}
    aria-label=${label.filter(Boolean).join(', ')}
    data-row=${at.row}
    data-column=${at.column}
    data-slot=${slot?.id ?? nothing}
    ?data-focus=${isCursor}
  >
    ${tile ? tileView(view.rules, tile, look) : arrow ? '' : emptyView(context, square, isCentre)}
  </div>`;
}

export function boardView(context: TableContext): TemplateResult {
  const { word, state } = context;
  const { board } = state.view.rules;
  const layers = layersOf(context);
  const rowView = (squares: Square[], row: number): unknown =>
    html`<div role="row">
      ${squares.map((square, column) => squareView(context, layers, square, { row, column }))}
    </div>`;
  // The style is set as a property, which a strict Content Security Policy allows.
  return html`<div class="board-pane ${state.zoom === 'in' ? 'zoomed' : ''}" part="board">
    <div
      class="board"
      role="grid"
      aria-label=${word('board')}
      aria-describedby="board-keys"
      .style=${`--size:${board.length}`}
    >
      ${board.map(rowView)}
    </div>
    <span id="board-keys" hidden>${word('keys')}</span>
  </div>`;
}
