import { css } from 'lit';

export const styles = css`
  .battle,
  .arena {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .battle {
    display: flex;
    align-items: end;
    overflow: hidden;
    background: #3b2270;
    font-size: max(0.75em, 2.3cqw);
    line-height: 1.2;
  }
  .arena {
    object-fit: cover;
    opacity: 0.6;
    filter: blur(0.3cqw);
  }
  .fighter {
    position: relative;
    display: flex;
    align-items: end;
    width: 47cqw;
    margin: 0 0 3cqw 2cqw;
  }
  .fighter.enemy {
    position: absolute;
    top: 3cqw;
    right: 12cqw;
    width: 72cqw;
    flex-direction: row-reverse;
    align-items: start;
    gap: 3cqw;
  }
  .champion {
    position: relative;
    flex: none;
    width: 21cqw;
    height: 26cqw;
    transform-origin: bottom;
    forced-color-adjust: none;
  }
  .enemy .champion {
    width: 33cqw;
    height: 33cqw;
  }
  .acting .champion {
    z-index: 1;
  }
  .champion > .pic {
    filter: drop-shadow(0 0 1cqw #fff9);
    object-position: bottom;
  }
  .enemy .champion > img {
    scale: -1 1;
  }
  .spent .champion > .pic {
    rotate: -14deg;
    filter: grayscale(0.7);
  }
  .battle rect,
  .battle .pic {
    transition: all 0.5s 0.2s;
  }
  .plate {
    flex: 1;
    min-width: 0;
    padding: 0.4em 0.5em;
    border: 0.2em solid #53302a;
    border-radius: 0.8em;
    background: #fffaf0;
    color: #40231e;
    overflow-wrap: anywhere;
  }
  .enemy .plate {
    margin-top: 4cqw;
  }
  .acting .plate {
    box-shadow: 0 0 0 0.25em #ffd04a;
  }
  .tag.veneno {
    background: #7a35b8;
  }
  .tag.ceguera {
    background: #3c4560;
  }
  .tag.paralisis {
    background: #9a5200;
  }
  .held {
    position: absolute;
    right: -10%;
    bottom: 20%;
    width: 11cqw;
    height: 11cqw;
    transform-origin: 20% 90%;
  }
  .enemy .held {
    right: 70%;
  }
  .pop,
  .snore {
    position: absolute;
    z-index: 2;
    top: -5%;
    right: -10%;
    font-size: 5cqw;
    color: #fff;
  }
  .pop {
    display: grid;
    place-content: center;
    width: 3.2em;
    height: 3.2em;
    background: #ffd04a;
    color: #40231e;
    clip-path: polygon(
      50% 0,
      61% 22%,
      85% 12%,
      79% 38%,
      100% 50%,
      79% 62%,
      85% 88%,
      61% 78%,
      50% 100%,
      39% 78%,
      15% 88%,
      21% 62%,
      0 50%,
      21% 38%,
      15% 12%,
      39% 22%
    );
  }
  .pop.heal {
    background: #9af0b4;
  }
  .pop.poison {
    background: #dfbaff;
  }
  .steady .options {
    gap: 6px;
  }
  .below.steady .options button {
    flex-basis: 8em;
    padding-inline: 0.4em;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .options [style*='--object']::before {
    content: '';
    padding: 0.9em;
    background: var(--object) center / contain no-repeat;
  }
`;
