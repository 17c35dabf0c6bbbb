import { css } from 'lit';

export const mapStyles = css`
  .side .pane > .chart {
    display: flex;
    flex: 1;
    min-height: 10em;
    overflow: auto;
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: radial-gradient(var(--edge) 1px, transparent 1.5px) 0 0 / 18px 18px local var(--page);
  }
  .sheet {
    flex: none;
    margin: auto;
    overflow: clip;
  }
  .sheet > div {
    position: relative;
    transform-origin: 0 0;
  }
  .sheet svg {
    display: block;
    fill: var(--soft);
  }
  .way {
    fill: none;
    stroke: var(--soft);
    stroke-width: 2;
  }
  .sheet text {
    font-size: 13px;
    text-anchor: middle;
    fill: var(--ink);
    stroke: var(--page);
    stroke-width: 8;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .node {
    position: absolute;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0;
    border: 3px solid var(--edge);
    border-radius: 12px;
    font-size: 15px;
    background: var(--paper);
  }
  .node img,
  .sky {
    flex: 1;
    min-height: 0;
    object-fit: cover;
    border-radius: 9px 9px 0 0;
    background: linear-gradient(#9fd8f5, #e6f6ff 62%, #a9dc8b 0);
  }
  .node b {
    padding: 3px 6px;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .node.ends {
    border-color: var(--accent);
  }
  .node.warning {
    border: 3px dashed #d98200;
  }
  .node.error {
    border: 3px dashed var(--red);
  }
  .node[aria-current='true'] {
    box-shadow: 0 0 0 4px var(--violet);
  }
  .badges {
    position: absolute;
    inset: 3px 3px auto;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .badges i {
    padding: 0 7px;
    border-radius: 1em;
    font-size: 13px;
    font-style: normal;
    color: #fff;
    background: #33254d;
  }
  .badges .start {
    background: #0e6638;
  }
  .badges .end {
    color: #33254d;
    background: #ffc93c;
  }
  .badges .warning {
    background: #9a4200;
  }
  .badges .error {
    background: #b3261e;
  }
`;
