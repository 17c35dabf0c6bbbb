// Made-up photos of children's drawings, each with the true mask of its figure.
import { Resvg } from '@resvg/resvg-js';

/** The drawings are laid out on a sheet of this size, whatever the photo's. */
const [WIDTH, HEIGHT] = [1600, 1200];
const CRAYONS = ['#e5412f', '#2f6fd6', '#35a14b', '#f59a23', '#9a4fc4', '#f6df3c', '#f59ac0'];

function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return low + ((state >>> 8) / 2 ** 24) * (high - low);
  };
}

/** A creature with a white face, a body, ears, legs and arms. */
function creature(random, { stroke, ink, fill, gap, offset = 0 }) {
  const [x, y] = [random(700, 900), random(560, 620) + offset];
  const blob = (cx, cy, rx, ry) => {
    const [phase, wobble] = [random(0, 6), random(0.02, 0.06)];
    const points = Array.from({ length: 73 }, (_, step) => {
      const angle = (step * Math.PI) / 36;
      const swell = 1 + wobble * Math.sin(3 * angle + phase);
      return [cx + rx * swell * Math.cos(angle), cy + ry * swell * Math.sin(angle)];
    });
    return `M${points.join('L')}`;
  };
  const crayon = () => (fill === 'crayon' ? CRAYONS[Math.floor(random(0, CRAYONS.length))] : fill);
  const shapes = [
    ...[-1, 1].map((side) => [blob(x + side * 105, y + 330, 48, 115), crayon()]),
    ...[-1, 1].map((side) => [blob(x + side * 115, y - 375, 42, 75), crayon()]),
    [blob(x, y + 90, random(190, 230), 190), crayon()],
    [blob(x, y - 220, 165, 145), '#fff', gap],
  ];
  const limbs = [-1, 1].map(
    (side) => `M${x + side * 175} ${y + 40}q${side * 120} 10 ${side * random(190, 240)} ${random(-150, -60)}`,
  );
  const face = `${blob(x - 55, y - 245, 13, 17)}${blob(x + 55, y - 245, 13, 17)}M${x - 60} ${y - 175}q60 55 120 0`;
  const pen = (colour) =>
    `stroke="${colour}" stroke-width="${stroke}" stroke-linecap="round" stroke-linejoin="round"`;
  const draw = (isMask) =>
    `<g ${pen(isMask ? '#000' : ink)} fill="none"><path d="${limbs.join('')}"/>` +
    shapes
      .map(([d, colour, open]) => {
        const dashes = open && !isMask ? `stroke-dasharray="440 ${open + stroke} 9999"` : '';
        return `<path d="${d}" fill="${isMask ? '#000' : colour}" ${dashes}/>`;
      })
      .join('') +
    `<path d="${face}"/></g>`;
  return { drawing: draw(false), mask: draw(true) };
}

function ruling(random, { lines, squares, bend = 0 }) {
  if (!lines) return '';
  const pitch = squares ? random(34, 44) : random(48, 62);
  const rows = Array.from(
    { length: 60 },
    (_, at) => `M-300 ${at * pitch - 400}q1100 ${bend} 2200 ${at * 0.5}`,
  );
  const columns = Array.from({ length: squares ? 70 : 0 }, (_, at) => `M${at * pitch - 400} -300v1800`);
  return `<g transform="rotate(${random(-6, 6)} 800 600)" fill="none" stroke-width="2.5">
    <path d="${rows.join('')}${columns.join('')}" stroke="${lines}"/><path d="M210 -300v1800" stroke="#e06070"/></g>`;
}

/** What is not the figure: a signature, crumbs, and the table around the sheet. */
function clutter(random, { table, ink }) {
  const crumbs = Array.from(
    { length: 12 },
    () => `<circle cx="${random(150, 1450)}" cy="${random(100, 1100)}" r="2"/>`,
  );
  const around = `<path d="M0 0h1600v1200H0zM${random(90, 160)} 40L1490 ${random(20, 60)}L1540 1170L70 1150z" fill="${table}" fill-rule="evenodd"/>`;
  return `<g fill="#555">${crumbs.join('')}</g>${table ? around : ''}
    <path d="M1290 1080l20-60 20 60m15 0v-35q30-10 30 35m20-15q25-40 30 15" fill="none" stroke="${ink}" stroke-width="4"/>`;
}

const KINDS = {
  marker: {},
  shadow: { shadow: 0.5, penumbra: 120 },
  'sharp shadow': { shadow: 0.45, penumbra: 8 },
  'lamp tint': { tint: [0.95, 0.78, 0.55], shadow: 0.25 },
  'dim and noisy': { tint: [0.42, 0.43, 0.47], noise: 8 },
  'ruled paper': { lines: '#8fb2e0', shadow: 0.3, bend: 24 },
  'dark ruled lines': { lines: '#505868', fill: '#fff' },
  'squared paper': { lines: '#8aa0c0', squares: true },
  pencil: { stroke: 2, ink: '#909090', fill: '#fff', shadow: 0.3 },
  'pencil on ruled paper': { stroke: 3, ink: '#707070', fill: '#fff', lines: '#9dbbe4' },
  'gap in the outline': { gap: 60, fill: '#fff' },
  'grey and unoutlined': { fill: '#8c8c8c', ink: '#8c8c8c' },
  'black fill': { fill: '#222', shadow: 0.3 },
  'wooden table': { table: '#9a6233', shadow: 0.3 },
  'grey table': { table: '#85888c' },
  'feet off the photo': { offset: 230 },
};

export const PHOTO_KINDS = Object.keys(KINDS);

/** Gives `{ photo, truth }`: RGBA pixels with their size, and a byte for each pixel that is 1 within the figure. */
export function paperPhoto(kind, seed, width = WIDTH) {
  const random = seeded(seed * 100 + PHOTO_KINDS.indexOf(kind));
  const look = { stroke: random(6, 11), ink: '#26222e', fill: 'crayon', ...KINDS[kind] };
  const { tint = [0.86, 0.85, 0.82], shadow = 0, penumbra = 200, noise = 4 } = look;
  const render = (body) =>
    new Resvg(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}"><path d="M0 0h1600v1200H0z" fill="#fff"/>${body}</svg>`,
      {
        fitTo: { mode: 'width', value: width },
        font: { loadSystemFonts: false },
      },
    ).render();
  const { drawing, mask } = creature(random, look);
  const { pixels: marks, height } = render(drawing + clutter(random, look));
  const printed = look.lines && render(ruling(random, look)).pixels;
  const shape = render(mask).pixels;

  const [angle, reach] = [random(0, 2 * Math.PI), random(-150, 150)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const data = new Uint8ClampedArray(marks.length).fill(255);
  const truth = new Uint8Array(width * height);
  for (let at = 0; at < truth.length; at++) {
    const x = ((at % width) * WIDTH) / width - WIDTH / 2;
    const y = (Math.floor(at / width) * WIDTH) / width - HEIGHT / 2;
    const shade = Math.min(1, Math.max(0, (x * cos + y * sin - reach) / penumbra + 0.5));
    const light = 1 - (0.18 * (x * x + y * y)) / 1e6;
    const grain = (random() + random() - 1) * noise * 2;
    for (let channel = 0; channel < 3; channel++) {
      // A shadow is bluer than the light.
      const lit = light * tint[channel] * (1 - shade * shadow * (1 - 0.06 * channel));
      data[at * 4 + channel] =
        marks[at * 4 + channel] * (printed ? printed[at * 4 + channel] / 255 : 1) * lit + grain;
    }
    truth[at] = shape[at * 4] < 128;
  }
  return { photo: { data, width, height }, truth };
}

/** As a camera's file would hold it: a BMP, which every browser reads and which needs no encoder. */
export function bitmapOf({ data, width, height }) {
  const file = Buffer.alloc(54 + data.length);
  file.write('BM');
  for (const [at, value] of [
    [2, file.length],
    [10, 54],
    [14, 40],
    [18, width],
    [22, -height],
    [26, 0x200001],
  ])
    file.writeInt32LE(value, at);
  for (let at = 0; at < data.length; at += 4)
    for (let channel = 0; channel < 3; channel++) file[54 + at + channel] = data[at + 2 - channel];
  return file;
}

/** Runs one of the workshop's long computations to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The pixels that a mask and the truth share, over those that either has. */
export function overlap({ data }, truth) {
  let [both, either] = [0, 0];
  for (let at = 0; at < truth.length; at++) {
    const isKept = data[at * 4 + 3] > 127;
    both += isKept && truth[at] ? 1 : 0;
    either += isKept || truth[at] ? 1 : 0;
  }
  return both / either;
}
