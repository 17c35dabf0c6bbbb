import { css } from 'lit';

export const heroStyles = css`
  .hero {
    display: grid;
    grid-template-columns: 11em minmax(0, 1fr);
    align-items: start;
    gap: 1em;
  }
  /* The hero stays in sight while the choices scroll. */
  .hero-self {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    gap: 0.5em;
    font-weight: 700;
    background: var(--paper);
  }
  .hero-picture {
    height: clamp(5em, 100vh - 17em, 14em);
    padding: 0.4em;
    border-radius: var(--radius);
    background: linear-gradient(#bfe6f8 78%, #b5dd96 0);
  }
  .hero img,
  .hero svg {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .hero [type='text'] {
    width: 100%;
    min-height: 44px;
    padding: 0 0.6em;
    border: 2px solid var(--soft);
    border-radius: 0.7em;
    font: inherit;
    color: inherit;
    background: var(--paper);
  }
  .hero fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    min-width: 0;
    margin: 0 0 0.6em;
    padding: 0;
    border: 0;
  }
  .hero legend {
    padding: 0 0 0.2em;
    font-weight: 700;
  }
  .hero-choice {
    position: relative;
  }
  .hero-choice input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .hero-choice span {
    display: block;
    width: 44px;
    height: 44px;
    padding: 3px;
    overflow: hidden;
    border: 3px solid transparent;
    border-radius: 22px;
    background: var(--tint);
  }
  .hero-choice.drawing span {
    width: 62px;
    height: 88px;
    border-radius: 14px;
  }
  .hero-choice.hairstyle span {
    width: 62px;
    height: 62px;
    border-radius: 14px;
  }
  .hero .hairstyle img {
    height: 170%;
    object-fit: cover;
    object-position: top;
  }
  .hero-choice :checked + span {
    border-color: var(--ink);
    background: var(--accent);
  }
  .hero-choice :focus-visible + span {
    outline: 3px solid var(--focus);
  }
  @media (max-width: 600px) {
    .hero {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4em;
    }
    .hero-self {
      top: -0.8em;
      grid-template-columns: 6.5em minmax(0, 1fr);
      margin-top: -0.8em;
      padding: 0.5em 0;
    }
    .hero-picture {
      grid-row: span 2;
      height: 7.5em;
    }
  }
  @media (forced-colors: active) {
    .hero-choice :not(:checked) + span {
      border-color: Canvas;
    }
  }
`;
