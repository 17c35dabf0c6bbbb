import { everyLine } from '../../../model/endings.js';
import type { Scene } from '../../../model/story.js';
import { picturesOf } from '../../../stage/scene-pictures.js';
import type { Part, Player } from '../player.js';

/** A scene with hundreds of ways out must not fetch them all. */
const MAX_SCENES_AHEAD = 12;

/** Fetches what this scene and those it leads to will show, so that none opens blank. */
export class Preloader implements Part {
  readonly #player: Player;
  #done?: Scene;

  constructor(player: Player) {
    this.#player = player;
  }

  hostUpdated(): void {
    const { store, stage } = this.#player;
    if (!stage?.wantsPictures) return;
    const { story, picture } = stage;
    const scene = story.scenes.get(store.playback?.reading.state.scene ?? '');
    if (!scene || scene === this.#done) return;
    this.#done = scene;
    const links = [...everyLine(scene.lines)].flatMap((line) => line.links ?? []);
    const ahead = [...new Set(links.flatMap((link) => story.scenes.get(link.scene) ?? []))];
    const { background } = store.playback!.reading.state;
    for (const each of [scene, ...ahead.slice(0, MAX_SCENES_AHEAD)])
      for (const name of picturesOf(each, story, background)) picture(name);
  }
}
