// Each function returns SVG text. Shapes inherit the figure's outline unless they set their own.
import { INK, WHITE } from './palette.js';

const round = (number) => Math.round(number * 10) / 10;
const widthOf = (width) => (width ? ` stroke-width="${width}"` : '');
const opacityOf = (opacity) => (opacity ? ` opacity="${opacity}"` : '');

export const join = (...parts) => parts.flat(Infinity).filter(Boolean).join('');

/** Shading is translucent, so that it suits whatever colour a look puts under it. */
export const SHADING = join(
  '<radialGradient id="volume" cx=".64" cy=".3" r=".86"><stop stop-color="#fff" stop-opacity=".22"/>',
  '<stop offset=".45" stop-color="#fff" stop-opacity="0"/><stop offset=".45" stop-color="#8a2460" stop-opacity="0"/>',
  '<stop offset=".7" stop-color="#8a2460" stop-opacity=".06"/><stop offset=".71" stop-color="#6a2460" stop-opacity=".17"/></radialGradient>',
  '<radialGradient id="rim" cx=".62" cy=".42" r=".7"><stop offset=".8" stop-color="#8a2460" stop-opacity="0"/>',
  '<stop offset=".81" stop-color="#8a2460" stop-opacity=".13"/></radialGradient>',
);

export const shape = (d, fill, width) => `<path d="${d}" fill="${fill}"${widthOf(width)}/>`;
/** A shape with light and shadow. */
export const solid = (d, fill) => shape(d, fill) + shape(d, 'url(#volume)');
/** A shape shaded only at its edge: eyelids and the speaking mouth need a flat colour to lie on. */
export const rimmed = (d, fill) => shape(d, fill) + shape(d, 'url(#rim)');
export const flat = (d, fill, opacity) =>
  `<path d="${d}" fill="${fill}" stroke="none"${opacityOf(opacity)}/>`;
export const line = (d, colour = INK, width = 2.5, opacity) =>
  `<path d="${d}" fill="none" stroke="${colour}"${widthOf(width)}${opacityOf(opacity)}/>`;
/** An outlined thick line: a limb, a tail, a stick. */
export const tube = (d, colour, width) => line(d, INK, width + 6) + line(d, colour, width);
export const shine = (d, width = 4) => line(d, WHITE, width, 0.45);
export const crease = (d, width = 2.5) => line(d, INK, width, 0.3);
/** Bands across a tube of the same path and width. */
export const bands = (d, colour, width, dashes) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="butt" stroke-dasharray="${dashes}"/>`;

export const ellipse = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
export const oval = (x, y, rx, ry, fill, width) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"${widthOf(width)}/>`;
export const spot = (x, y, rx, ry, fill, opacity) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" stroke="none"${opacityOf(opacity)}/>`;

const toDots = (points) => points.replace(/(-?[\d.]+),(-?[\d.]+) ?/g, 'M$1 $2h.1');
/** Round dots at `points`, written as "x,y x,y". */
export const dots = (points, colour, size, opacity) => line(toDots(points), colour, size, opacity);
export const beads = (points, colour, size) => dots(points, INK, size + 4) + dots(points, colour, size);

function around(x, y, count, radiiAt) {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index / count) * 2 * Math.PI;
    const [rx, ry] = radiiAt(index);
    return `${Math.round(x + rx * Math.sin(angle))} ${Math.round(y - ry * Math.cos(angle))}`;
  });
}

/** The path of a scalloped ellipse: wool, curls, a mane. */
export function scallops(x, y, rx, ry, count) {
  const [first, ...rest] = around(x, y, count, () => [rx, ry]);
  const radius = Math.round(((rx + ry) * 1.85) / count);
  return `M${first}${[...rest, first].map((point) => `A${radius} ${radius} 0 0 1 ${point}`).join('')}Z`;
}

export const star = (x, y, outer, inner = outer / 2, points = 5) =>
  `M${around(x, y, points * 2, (index) => (index % 2 ? [inner, inner] : [outer, outer])).join(' ')}Z`;

/** Draws `parts` about the point x, y. `scale` is a number, or a pair that can mirror them. */
export function place([x, y, scale = 1, turn = 0], ...parts) {
  const steps = [
    `translate(${round(x)} ${round(y)})`,
    turn && `rotate(${turn})`,
    scale !== 1 && `scale(${scale})`,
  ];
  return `<g transform="${join(steps)}">${join(parts)}</g>`;
}

/** `parts` and their mirror image across the vertical line at x. */
export const mirrored = (x, ...parts) => join(parts, place([2 * x, 0, [-1, 1]], parts));
export const group = (className, ...parts) => `<g class="${className}">${join(parts)}</g>`;
