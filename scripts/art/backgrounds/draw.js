// The shapes that backgrounds and things are drawn with. Each returns SVG text, and lists may nest.

/** Gradients, patterns and pieces by id. A picture carries only those that it refers to. */
const definitions = new Map();

const join = (parts) => parts.flat(Infinity).join('');
const short = (value) => (typeof value === 'number' ? +value.toFixed(Math.abs(value) < 8 ? 2 : 0) : value);

function element(name, attributes, ...children) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${short(value)}"`);
  return `<${name}${written.join('')}${children.length ? `>${join(children)}</${name}>` : '/>'}`;
}

function define(name, id, attributes, ...children) {
  const text = element(name, { id, ...attributes }, children);
  if ((definitions.get(id) ?? text) !== text) throw new Error(`Two different drawings are named "${id}".`);
  definitions.set(id, text);
  return `url(#${id})`;
}

/** In a piece, the colour that it is placed with. */
export const TINT = 'currentColor';
/** Laid thinly over any colour, it makes that colour's shadow. */
export const SHADE = '#20142a';
export const INK = '#3b2747';
export const WHITE = '#fff';

export const path = (d, fill, opacity) => element('path', { d, fill, opacity });
export const line = (d, stroke, width, opacity) =>
  element('path', { d, fill: 'none', stroke, 'stroke-width': width, opacity });
export const dashed = (d, stroke, width, dashes, opacity) =>
  element('g', { 'stroke-dasharray': dashes }, line(d, stroke, width, opacity));
export const rect = (x, y, width, height, fill, rx, opacity) =>
  element('rect', { x, y, width, height, fill, rx: rx || undefined, opacity });
export const circle = (cx, cy, r, fill, opacity) => element('circle', { cx, cy, r, fill, opacity });
export const oval = (cx, cy, rx, ry, fill, opacity) => element('ellipse', { cx, cy, rx, ry, fill, opacity });
export const faint = (opacity, ...parts) => element('g', { opacity }, parts);
export const outlined = (stroke, width, ...parts) => element('g', { stroke, 'stroke-width': width }, parts);
export const unlined = (...parts) => element('g', { stroke: 'none' }, parts);

/** A negative scale mirrors left and right. */
function transform(x, y, scale = 1, turn = 0) {
  const size = scale < 0 ? `${short(scale)} ${short(-scale)}` : short(scale);
  const turned = turn ? `rotate(${short(turn)})` : '';
  return `translate(${short(x)} ${short(y)})${turned}${scale === 1 ? '' : `scale(${size})`}`;
}

export const at = (x, y, scale, ...parts) => element('g', { transform: transform(x, y, scale) }, parts);
export const turned = (degrees, x, y, ...parts) =>
  element('g', { transform: `rotate(${degrees} ${x} ${y})` }, parts);
/** The parts, and their mirror image about the vertical line at `x`. */
export const mirrored = (x, ...parts) => [parts, at(2 * x, 0, -1, parts)];

/** Names a drawing that is written once, and returns the function that places it. */
export function piece(id, ...parts) {
  define('g', id, {}, parts);
  return (x, y, scale, color, turn) =>
    element('use', { href: `#${id}`, transform: transform(x, y, scale, turn), color });
}

const idOf = (prefix, colors) => prefix + colors.join('').replaceAll('#', '');
const stop = (offset, color, opacity) =>
  element('stop', { offset, 'stop-color': color, 'stop-opacity': opacity });
const fadingOut = (color) => [stop(0, color), stop(1, color, 0)];

/** A fill that runs through the colours from top to bottom. */
export function fade(...colors) {
  const stops = colors.map((color, i) => stop(i / (colors.length - 1), color));
  return define('linearGradient', idOf('f', colors), { x2: 0, y2: 1 }, stops);
}

export const glow = (x, y, r, color, opacity) =>
  circle(x, y, r, define('radialGradient', idOf('g', [color]), {}, fadingOut(color)), opacity);

/** A shaft of light that dies away downwards. */
export const beam = (d, color, opacity) =>
  path(d, define('linearGradient', idOf('b', [color]), { x2: 0, y2: 1 }, fadingOut(color)), opacity);

/** A fill that repeats the parts. */
export const pattern = (id, width, height, ...parts) =>
  define('pattern', id, { width, height, patternUnits: 'userSpaceOnUse' }, parts);

export const times = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));

/** Calls `draw(x, y, size, i)` at points spread evenly, but not in rows, over a box. Sizes are 0.6 to 1.2. */
export function scatter(count, [left, top, width, height], draw) {
  const spread = (i, step) => (Math.abs(left + top) * 0.013 + (i + 1) * step) % 1;
  return times(count, (i) => {
    const x = left + (width * (i + spread(i * i, 0.755))) / count;
    return draw(x, top + height * spread(i, 0.618), +(0.6 + 0.6 * spread(i, 0.43)).toFixed(1), i);
  });
}

function definitionsOf(text, found = new Map()) {
  for (const [, id] of text.matchAll(/(?:url\(|href=")#([\w-]+)/g)) {
    if (!found.has(id)) definitionsOf(definitions.get(id), found.set(id, definitions.get(id)));
  }
  return found;
}

/** A whole file. */
export function picture(viewBox, ...parts) {
  const body = join(parts);
  const used = [...definitionsOf(body).values()];
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: viewBox.join(' '),
    width: viewBox[2],
    height: viewBox[3],
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  return `${element('svg', attributes, used.length ? element('defs', {}, used) : '', body)}\n`;
}

const fileName = (name) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}.svg`;

/** Exported drawings as files: `fondoDelMar` is `fondo-del-mar.svg`. */
export const asFiles = (drawings) =>
  new Map(Object.entries(drawings).map(([name, svg]) => [fileName(name), svg]));

/** Actors' feet fall between y = 540 and 660, so the middle of that band stays clear. */
export const background = (...parts) => picture([0, 0, 1000, 700], parts);
