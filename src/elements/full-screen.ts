// Safari has these only with its prefix until 16.4, and an iPhone has no full screen for an element at all.
interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  webkitRequestFullscreen?(): void;
}

const page = (): Document & Prefixed => document;

export const FULL_SCREEN_EVENTS = ['fullscreenchange', 'webkitfullscreenchange'];

export const canFillScreen = (): boolean => !!(page().fullscreenEnabled ?? page().webkitFullscreenEnabled);

export function fillsScreen(element: Element): boolean {
  const root = element.getRootNode() as Document & Prefixed;
  return (root.fullscreenElement ?? root.webkitFullscreenElement) === element;
}

export async function toggleFullScreen(element: Element & Prefixed): Promise<void> {
  try {
    if (fillsScreen(element)) await (page().exitFullscreen ?? page().webkitExitFullscreen).call(document);
    else await (element.requestFullscreen ?? element.webkitRequestFullscreen).call(element);
  } catch {
    // The browser refused, and the player stays as it is.
  }
}
