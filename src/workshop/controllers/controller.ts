import type { LitElement, ReactiveController } from 'lit';
import type { WorkshopStore } from '../store.js';

/** A controller has one job. It reads the store and sends it requests, and knows no other controller. */
export abstract class Controller implements ReactiveController {
  #connection = new AbortController();
  readonly #seen = new Map<string, unknown[]>();

  constructor(
    protected readonly host: LitElement,
    protected readonly store: WorkshopStore,
  ) {}

  /** The place to add listeners, which the signal removes when the element leaves the page. */
  protected connected?(signal: AbortSignal): void;

  /** Called at once at each change of the store, where `hostUpdated` waits for the render. */
  protected storeChanged?(): void;

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    if (this.storeChanged)
      signal.addEventListener(
        'abort',
        this.store.subscribe(() => this.storeChanged!()),
      );
    this.connected?.(signal);
  }

  hostDisconnected(): void {
    this.#connection.abort();
  }

  protected get root(): ShadowRoot {
    return this.host.shadowRoot!;
  }

  /** Whether any of these values differs from the last time that it was asked under this name. */
  protected hasChanged(name: string, ...values: unknown[]): boolean {
    const before = this.#seen.get(name);
    this.#seen.set(name, values);
    return !before || values.some((value, at) => value !== before[at]);
  }
}
