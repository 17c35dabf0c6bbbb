import { Input } from './controllers/input.js';
import { LateLoader } from './controllers/late-loader.js';
import { Layout } from './controllers/layout.js';
import { firePageEvents } from './controllers/page-events.js';
import { PressGuard } from './controllers/press-guard.js';
import { Recovery } from './controllers/recovery.js';
import { Reveal } from './controllers/reveal.js';
import { SoundPermission } from './controllers/sound-permission.js';
import { StageController } from './controllers/stage-controller.js';
import { StoryLoader } from './controllers/story-loader.js';
import { Visibility } from './controllers/visibility.js';
import { PartList } from './part-list.js';
import type { Player, PlayerHost } from './player.js';
import { PlayerStore } from './store/player-store.js';
import type { StoryStage } from './story-stage.js';

/** A player as it is up to its first line: the store, and the controllers that cannot wait. */
export class Assembly implements Player {
  readonly store: PlayerStore;
  readonly parts: PartList = new PartList(this);
  readonly sound: SoundPermission;
  readonly loader: StoryLoader;
  readonly #stageController: StageController;

  constructor(readonly host: PlayerHost) {
    this.store = new PlayerStore(() => host.hub.settings);
    this.store.on('change', () => host.requestUpdate());
    this.sound = new SoundPermission(this);
    this.loader = new StoryLoader(this, this.parts);
    this.#stageController = new StageController(this);
    for (const part of [
      new Visibility(this),
      new LateLoader(this),
      new PressGuard(this),
      new Input(this),
      new Reveal(this),
      new Recovery(this),
      this.sound,
      this.#stageController,
      new Layout(this),
    ])
      this.parts.add(part);
    firePageEvents(this);
  }

  get stage(): StoryStage | undefined {
    return this.#stageController.stage;
  }
}
