import { css } from 'lit';

export const sceneStyles = css`
  .ground,
  .darkness {
    position: absolute;
    inset: 0;
    z-index: 1;
  }
  .deciding :is(.ground, .doorway, .hero-cover),
  .thing button {
    pointer-events: auto;
  }
  .thing {
    position: absolute;
    translate: -50% -50%;
  }
  .thing button {
    position: absolute;
    inset: min(0px, 50% - 22px);
    padding: 0;
    border: 0;
    background: none;
  }
  /* The lower half of its container can still be touched. */
  .inside button {
    translate: 0 -20%;
  }
  .thing > .pic {
    transition: scale 0.2s;
  }
  .offered > .pic {
    filter: drop-shadow(0 0 0.25cqw #fff) drop-shadow(0 0 0.25cqw #fff);
  }
  .thing:is(:hover, .picked) > .pic {
    scale: 1.12;
  }
  .lit > .pic {
    filter: drop-shadow(0 0 2cqw #ffd94a) brightness(1.15);
  }
  .thing i {
    display: none;
    position: absolute;
    top: 0;
    right: 0;
    font-size: max(11px, 2.3cqw);
    color: #53302a;
    animation: pulse-hint 0.9s 5 alternate-reverse ease-in-out both;
  }
  .offered:not(.inside) i,
  .sign i {
    display: flex;
  }
  .offered .icon {
    fill: #ffd94a;
    stroke-width: 1.2;
  }
  .thing span {
    display: none;
    position: absolute;
    bottom: 100%;
    padding: 0.1em 0.7em;
    border: 2px solid;
    border-radius: 1em;
    font-size: max(13px, 2.2cqw);
    white-space: nowrap;
    color: #33254d;
    background: #ffd966;
    pointer-events: none;
  }
  .high span {
    bottom: -1.7em;
  }
  .picked span {
    display: block;
  }
  @media (hover: hover) {
    .thing:hover span {
      display: block;
    }
  }
  .sign i {
    position: static;
    padding: 0.3em;
    border: 2px solid;
    border-radius: 50%;
    background: #9ce3d5;
  }
  .sign span {
    display: block;
    bottom: calc(50% + max(14px, 2.6cqw));
    padding: 0 0.5em;
    border-width: 1px;
    font-size: max(11px, 2cqw);
    background: #9ce3d5;
  }
  .sign.high span {
    top: calc(50% + max(14px, 2.6cqw));
    bottom: auto;
  }
  .at-left span {
    left: calc(50% - 2.8cqw);
  }
  .at-right span {
    right: calc(50% - 2.8cqw);
  }
  .doorway {
    cursor: pointer;
  }
  /* Three copies of one picture: the dark inside, the part that stays and the part that opens. */
  .opened > * {
    position: absolute;
    inset: 0;
  }
  .opened > :first-child {
    filter: brightness(0.2);
  }
  .with-lid > :first-child {
    clip-path: ellipse(46% 10% at 50% 45%);
  }
  .with-lid > :nth-child(2) {
    clip-path: inset(47% 0 0);
  }
  .with-lid > :last-child {
    clip-path: inset(0 0 53%);
    rotate: -50deg;
    transform-origin: 6% 47%;
  }
  .as-door > :nth-child(2) {
    display: none;
  }
  .as-door > :last-child {
    transform: translateX(-30%) scaleX(0.4) skewY(14deg);
  }
  .darkness {
    z-index: 1403;
    background: #0d0a1c;
  }
  .darkness.dim {
    background: radial-gradient(closest-corner, #ffd94a22 35%, #0d0a1cdd);
  }
  .eyes {
    background: radial-gradient(closest-side, #0d0a1c 40%, #fff 45% 88%, #0000 92%) 0 0 / 50% 100%;
  }
  @keyframes pulse-hint {
    to {
      scale: 1.3;
    }
  }
`;
