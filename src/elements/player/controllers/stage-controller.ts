import { sceneBackground } from '../../../files/picture.js';
import { firstBackground } from '../../../files/pictures.js';
import { startMove } from '../../../stage/start-move.js';
import type { Part, Player } from '../player.js';
import { StoryStage } from '../story-stage.js';

/** Has the stage draw the store's state, and starts each step's move. */
export class StageController implements Part {
  readonly #player: Player;
  #stage?: StoryStage;

  constructor(player: Player) {
    this.#player = player;
    player.store.on('move', ({ session, step, watch }) => {
      const seconds = startMove(step, session.playback!.reading.state, this.stage!);
      if (seconds) watch(seconds);
    });
  }

  get stage(): StoryStage | undefined {
    const { host, store } = this.#player;
    const { session } = store.state;
    if (session === this.#stage?.session) return this.#stage;
    if (session) session.loaded.pictures.onChange = () => host.requestUpdate();
    return (this.#stage =
      session &&
      new StoryStage(session, {
        isCalm: () => host.calm,
        wantsPictures: () => !!store.state.near || (host.loading === 'eager' && host.isConnected),
        addStyles: (styles) => host.addStyles(styles),
      }));
  }

  hostUpdate(): void {
    const { playback } = this.#player.store;
    // The dialogue time may have changed.
    playback?.retime();
    if (!this.stage) return;
    if (playback) this.stage.stage.draw(playback.reading.state, playback.step);
    else this.#drawCover(this.stage);
  }

  /** A paused animation would keep a discarded player in memory. */
  hostDisconnected(): void {
    this.#stage?.tempo.stopMoves();
  }

  #drawCover({ story, stage, picture, session }: StoryStage): void {
    const hasCover = story.cover && !this.#player.host.autoplay && picture(story.cover) !== null;
    const [first] = story.scenes;
    const [key, scene] = first!;
    const opening = firstBackground(story) ?? sceneBackground(key);
    const background = hasCover ? story.cover! : opening;
    stage.draw({ background, actors: [] });
    // Once the cover has its picture, the first scene's come, so that it does not open blank.
    if (picture(background) === undefined) return;
    // The late parts put its characters on such a cover.
    if (picture(background)?.builtIn && !session.hasBuiltInCover) {
      session.hasBuiltInCover = true;
      void this.#player.parts.load();
    }
    picture(opening);
    for (const { actor } of scene.lines) if (actor) picture(actor);
  }
}
