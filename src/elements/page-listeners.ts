import type { ReactiveController } from 'lit';

/** A controller that listens to something outside its element, for as long as the element is in the page. */
export const listenWhileConnected = <Type extends Event>(
  target: EventTarget | undefined,
  types: string[],
  listener: (event: Type) => unknown,
): ReactiveController => ({
  hostConnected: () => types.forEach((type) => target?.addEventListener?.(type, listener as () => void)),
  hostDisconnected: () =>
    types.forEach((type) => target?.removeEventListener?.(type, listener as () => void)),
});
