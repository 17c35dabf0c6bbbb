import { nothing } from 'lit';
import { unlessStalled } from '../../files/patience.js';
import type { Story } from '../../model/story.js';
import { loadMoves } from '../../stage/start-move.js';
import { OPTIONAL_PARTS, type OptionalPart, type PartModule } from './optional.js';
import type { LateRequests, Part, Parts, Player, Region } from './player.js';

/** A player's controllers and views: those it began with, and those that came later. */
export class PartList implements Parts {
  readonly all: Part[] = [];
  loaded = false;
  /** Settles when the deferred parts have come or failed, if they have been asked for. */
  loading?: Promise<boolean>;
  readonly #player: Player;
  readonly #added = new Set<PartModule['createPart']>();

  constructor(player: Player) {
    this.#player = player;
  }

  add(part: Part): void {
    const { host } = this.#player;
    this.all.push(part);
    host.addController(part);
    for (const styles of part.styles ?? []) host.addStyles(styles);
    host.requestUpdate();
  }

  draw(region: Region): unknown[] {
    return this.all.map((part) => part.views?.[region]?.(this.#player)).filter(isDrawn);
  }

  load(): Promise<boolean> {
    const { store } = this.#player;
    return (this.loading ??= this.loadOrThrow().then(
      () => true,
      (error) => {
        this.loading = undefined;
        store.setOutage('parts', { key: 'download-failed', error, retry: () => this.load() });
        return false;
      },
    ));
  }

  /** For a story that cannot open without them. */
  async loadOrThrow(): Promise<void> {
    const { host, store } = this.#player;
    // Code that comes after all, past the time allowed, is still put to use.
    const install = async (): Promise<void> => {
      const [{ deferredParts }] = await Promise.all([
        import('./deferred.js'),
        host.requireWords(),
        loadMoves(),
        this.loadSound(),
      ]);
      if (!this.loaded) for (const part of deferredParts(this.#player)) this.add(part);
      this.loaded = true;
      store.setOutage('parts');
    };
    if (!this.loaded) await unlessStalled(install());
  }

  async loadSound(): Promise<void> {
    this.#addOnce(await import('./controllers/sound.js'));
  }

  /** The optional parts that this story or its page wants. */
  optionalFor(story: Story): OptionalPart[] {
    return OPTIONAL_PARTS.filter((row) => row.wanted(story, this.#player.host));
  }

  /** They are added after the deferred ones, whichever comes first. */
  async loadOptional(rows: OptionalPart[]): Promise<void> {
    const [modules] = await Promise.all([
      unlessStalled(Promise.all(rows.map((row) => row.load()))),
      this.loadOrThrow(),
    ]);
    for (const module of modules) this.#addOnce(module);
  }

  #addOnce({ createPart }: PartModule): void {
    if (!this.#added.has(createPart)) this.add(createPart(this.#player));
    this.#added.add(createPart);
  }

  async request(name: keyof LateRequests, argument?: unknown): Promise<unknown> {
    const { store } = this.#player;
    const { session } = store.state;
    if (!this.loaded && !(await this.load())) return;
    if (session === store.state.session)
      return this.all.find((part) => part.requests?.[name])!.requests![name]!(argument);
  }
}

const isDrawn = (content: unknown): boolean =>
  Array.isArray(content) ? content.some(isDrawn) : !!content && content !== nothing;
