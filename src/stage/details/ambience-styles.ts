import { css } from 'lit';

export const ambienceStyles = css`
  .ambience,
  .ambience .weather {
    position: absolute;
    inset: 0;
  }
  .ambience {
    z-index: 2000;
    overflow: hidden;
    animation: appear 1.2s;
  }
  .ambience svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .ambience .far {
    --pace: 1.7;
  }
  .ambience .middle {
    --pace: 1.3;
  }
  .ambience .near {
    --pace: 1;
  }
  .ambience .falling {
    height: 200%;
    animation: weather-fall calc(var(--fall) * var(--pace)) linear infinite;
  }
  .paused .ambience * {
    animation-play-state: paused;
  }

  [data-ambience='lluvia'] {
    --fall: 0.9s;
    background: linear-gradient(#33456b77, #33456b22);
  }
  [data-ambience='lluvia'] .weather {
    inset: 0 -7%;
    transform: skewX(-9deg);
  }
  [data-ambience='nieve'] {
    --fall: 9s;
    background: linear-gradient(#dcecff44, #dcecff22 70%, #ffffff77);
  }
  [data-ambience='hojas'] {
    --fall: 8s;
    background: #ffa53d1c;
  }
  [data-ambience='nieve'] .weather,
  [data-ambience='hojas'] .weather {
    animation: weather-sway calc(2.2s * var(--pace)) ease-in-out infinite alternate;
  }

  [data-ambience='niebla'] {
    background: #e9eef530;
  }
  .ambience .mist {
    inset: 0 -20%;
    background:
      radial-gradient(26% 15% at 24% var(--level), #fffc, #fff0),
      radial-gradient(30% 19% at 68% calc(var(--level) + 7%), #fffb, #fff0);
    animation: weather-drift calc(9s * var(--pace)) ease-in-out infinite alternate;
  }
  .mist.far {
    --level: 22%;
  }
  .ambience .mist.middle {
    --level: 50%;
    opacity: 0.4;
    animation-direction: alternate-reverse;
  }
  .mist.near {
    --level: 90%;
  }

  /* These two go behind the actors, whose faces must stay easy to read. */
  .ambience[data-ambience='noche'] {
    z-index: 1;
    background: radial-gradient(75% 75% at 50% 75%, #12298f99, #0a1456dd);
  }
  .ambience[data-ambience='estrellas'] {
    z-index: 1;
    background: linear-gradient(#171552e0, #2a2470a0 45%, #2a247044);
  }
  .ambience .twinkling {
    animation: weather-twinkle calc(1.5s * var(--pace)) ease-in-out infinite alternate;
  }
  .shooting-star {
    position: absolute;
    top: 10%;
    left: 50%;
    width: 14%;
    height: 0.4cqw;
    border-radius: 1cqw;
    opacity: 0;
    rotate: 20deg;
    background: linear-gradient(90deg, #fff0, #fff);
    animation: weather-shoot 7s 1s linear infinite;
  }

  @keyframes weather-fall {
    from {
      translate: 0 -50%;
    }
  }
  @keyframes weather-sway {
    from {
      translate: -2.5% 0;
    }
    to {
      translate: 2.5% 0;
    }
  }
  @keyframes weather-drift {
    from {
      translate: -9% 0;
    }
    to {
      translate: 9% 0;
    }
  }
  @keyframes weather-twinkle {
    to {
      opacity: 0.4;
    }
  }
  @keyframes weather-shoot {
    4% {
      opacity: 1;
    }
    12%,
    to {
      opacity: 0;
      translate: 30cqw 11cqw;
    }
  }
`;
