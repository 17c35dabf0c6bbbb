import { css } from 'lit';

export const stageStyles = css`
  .stage {
    position: relative;
    aspect-ratio: 10/7;
    overflow: hidden;
    overflow: clip;
    container-type: inline-size;
    isolation: isolate;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    background: var(--cuento-stage, linear-gradient(#9fd8f5, #eef9ff 70%, #cdebb8));
  }
  .scenery,
  .background,
  .body,
  .actor {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .scenery {
    isolation: isolate;
    pointer-events: none;
  }
  .background {
    object-fit: cover;
    animation: appear 0.5s;
  }
  .figure {
    position: absolute;
    top: var(--top);
    animation: appear 0.25s;
  }
  .body {
    transform-origin: 50% 100%;
  }
  .mirrored img {
    transform: scaleX(-1);
  }
`;
