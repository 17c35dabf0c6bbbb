import { css, unsafeCSS } from 'lit';
import type { FeatureView } from '../../stage/feature-view.js';
import { createView as viewOfPlaces } from '../places/view.js';
import { WalkInput } from './view/walk-input.js';

const mapStyles = css`
  /* A layer of their own, so that walking repaints none of them. */
  .walls {
    display: flex;
    flex-direction: column;
    height: 100%;
    pointer-events: none;
    will-change: transform;
  }
  .walls div {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  /* They overlap a little, so that no seam shows where a cell ends inside a pixel. */
  .walls .pic {
    object-fit: fill;
    scale: 1.04;
  }
  .walls .initial {
    opacity: 0.4;
  }
  .in-dark {
    z-index: 1405 !important;
  }
  .compass > * {
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .compass button:not(.primary) {
    background: var(--paper);
    box-shadow: 0 2px 0 1px var(--edge);
  }
`;

export function createView(): FeatureView {
  const view = viewOfPlaces(new WalkInput());
  return { ...view, styles: unsafeCSS(`${view.styles}${mapStyles}`) };
}
