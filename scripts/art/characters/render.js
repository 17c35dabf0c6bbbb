// Renders characters without a browser, for measuring, contact sheets and tests.
import { Resvg } from '@resvg/resvg-js';

/** The SVG as it shows at `#fragment`, for a renderer that does not know `:target`. */
export function flatten(svg, fragment) {
  const isLayer = fragment === 'parpados' || fragment === 'boca';
  const shown = isLayer ? `.figure{display:none}#${fragment}` : `.${fragment}`;
  return svg.replace(
    /<style>.*?<\/style>/,
    `<style>.mood,.layer{display:none}${shown}{display:inline}</style>`,
  );
}

export const render = (svg, zoom = 1) =>
  new Resvg(svg, { font: { loadSystemFonts: false }, fitTo: { mode: 'zoom', value: zoom } }).render();

/** x, y, width and height of what an SVG paints, in its pixels. */
export function paintedBox(svg) {
  const { pixels, width, height } = render(svg);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[(y * width + x) * 4 + 3] < 16) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return [left, top, right - left, bottom - top];
}
