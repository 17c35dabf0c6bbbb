import { css, nothing } from 'lit';
import { canGoBack } from '../../../engine/reading.js';
import { changeSettings } from '../../change-settings.js';
import { canFillScreen, fillsScreen, FULL_SCREEN_EVENTS, toggleFullScreen } from '../../full-screen.js';
import { BACK, EXPAND, HOME, NEXT, PAUSE, PLAY, SOUND_OFF, SOUND_ON } from '../../icons.js';
import type { Part, Player, View } from '../player.js';
import { tool } from './tool.js';

const backTool: View = ({ host, store }) => {
  const { playback } = store;
  const label = host.word('back');
  if (playback && canGoBack(playback.reading)) return tool(BACK, label, () => host.back());
  const key = store.session?.story.noGoingBack ? 'back.scored' : 'back.none';
  const explain = (): void => store.update({ notice: { key, brief: true } });
  return tool(BACK, label, explain, { disabled: true, reason: host.word(key) });
};

const storyTools: View = (player) => {
  const { host, store } = player;
  const { playback, status } = store;
  const { chosen, word } = host;
  const paused = store.isHeld('paused');
  const canGoOn = status === 'playing' || (status === 'paused' && !playback!.reading.asked);
  return [
    chosen ? tool(HOME, word('to-library'), () => chosen.leave()) : nothing,
    backTool(player),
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
  .tool[aria-disabled='true'] {
    opacity: 0.35;
    border-color: transparent;
    cursor: default;
  }
  /* Seven buttons, with a bag, fit the smallest phone. */
  @container (max-width: 25em) {
    .roomy {
      display: none;
    }
  }
  @container (min-width: 32em) {
    .bar .tool {
      margin-inline: 0.15em;
    }
  }
  .paused .scenery {
    filter: var(--cuento-paused, saturate(0.5) brightness(0.85));
  }
  @supports selector(:fullscreen) {
    :host(:fullscreen) .frame {
      border-radius: 0;
    }
  }
`;

export function bar({ host }: Player): Part {
  for (const type of FULL_SCREEN_EVENTS) host.addEventListener(type, () => host.requestUpdate());
  return { styles: [styles], views: { 'bar-start': storyTools, 'bar-end': readerTools } };
}
