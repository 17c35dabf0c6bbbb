import type { Art } from '../art/art.js';

/** A loaded picture. */
export type Picture = HTMLImageElement & { builtIn?: Art };

/** The name under which a scene's own name is looked up as a background. No file is so named. */
export const sceneBackground = (sceneKey: string): string => `[${sceneKey}]`;

export const sceneKeyIn = (name: string): string | undefined => /^\[(.*)\]$/.exec(name)?.[1];

export function loadImage(url: string): Promise<Picture | null> {
  const image = new Image();
  image.src = url;
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
  });
}
