import { css, nothing } from 'lit';
import { canGoBack } from '../../../engine/reading.js';
import { changeSettings } from '../../change-settings.js';
import { canFillScreen, fillsScreen, FULL_SCREEN_EVENTS, toggleFullScreen } from '../../full-screen.js';
import { BACK, EXPAND, HOME, NEXT, PAUSE, PLAY, SOUND_OFF, SOUND_ON } from '../../icons.js';
import type { Part, Player, View } from '../player.js';
import { tool } from './buttons.js';

const storyTools: View = ({ host, store }) => {
  const { playback, status } = store;
  const { chosen, word } = host;
  const paused = store.isHeld('paused');
  const canGoOn = status === 'playing' || (status === 'paused' && !playback!.reading.asked);
  return [
    chosen ? tool(HOME, word('to-library'), () => chosen.leave()) : nothing,
    tool(BACK, word('back'), () => host.back(), { disabled: !playback || !canGoBack(playback.reading) }),
    tool(
      paused ? PLAY : PAUSE,
      word(paused ? 'resume' : 'pause'),
      () => (paused ? host.play() : host.pause()),
      {
        disabled: !playback || playback.isOver,
      },
    ),
    tool(NEXT, word('next'), () => host.next(), { disabled: !canGoOn, kind: 'primary' }),
  ];
};

/** A narrow bar leaves the `roomy` ones to the settings. */
const readerTools: View = (player) => {
  const { host } = player;
  const { sound } = host.hub.settings;
  const isFull = fillsScreen(host);
  const toggleSound = (): void => {
    changeSettings(host, { sound: !sound });
    player.sound.claim();
  };
  return [
    tool(sound ? SOUND_ON : SOUND_OFF, host.word('sound'), toggleSound, { kind: 'roomy', pressed: sound }),
    canFillScreen()
      ? tool(EXPAND, host.word('full-screen'), () => toggleFullScreen(host), {
          kind: host.chosen && !isFull ? 'roomy' : '',
          pressed: isFull,
        })
      : nothing,
  ];
};

const styles = css`
  .bar {
    flex-wrap: wrap;
    gap: 0 min(0.3em, 0.5%);
  }
  .tool[aria-disabled='true'] {
    opacity: 0.35;
    border-color: transparent;
    cursor: default;
  }
  /* Seven buttons, with a bag, fit the smallest phone. */
  .narrow .bar {
    gap: 0;
    padding-inline: clamp(0px, 50% - 154px, 0.4em);
  }
  .narrow .roomy {
    display: none;
  }
  .paused .scenery {
    filter: var(--cuento-paused, saturate(0.5) brightness(0.85));
  }
  :host(:fullscreen) .frame {
    display: grid;
    align-content: safe center;
    height: 100%;
    overflow: auto;
    border-radius: 0;
  }
  :host(:fullscreen) .view {
    max-width: calc((100vh - 3.5em) / 0.7);
    margin: auto;
  }
`;

export function bar({ host }: Player): Part {
  for (const type of FULL_SCREEN_EVENTS) host.addEventListener(type, () => host.requestUpdate());
  return { styles: [styles], views: { 'bar-start': storyTools, 'bar-end': readerTools } };
}
