import { IRIS, eyelids } from './eyes.js';
import { MOODS, features, signs } from './face.js';
import { speakingMouth } from './mouths.js';
import { FUR, INK, SKIN } from './palette.js';
import { SHADING, group, join, place } from './pen.js';

/**
 * @typedef {object} Drawing Lists of SVG text, back to front: behind, body, skull, the face, over, front.
 * @property {object} colours The `skin`, `hair`, `clothes` or `fur` that it has without a look.
 * @property {string} [hairstyle] The one that shows, if it has several.
 * @property {number[]} hand Where a held thing goes.
 * @property {number[]} head x, y, scale and tilt. `behind`, `skull`, `face` and `over` are drawn about it.
 * @property {Face} face
 *
 * @typedef {object} Face
 * @property {number[]} eyes x and y of the near eye, then of the far one. `size` scales them.
 * @property {number[]} mouth x, y, scale and tilt of the mouth, or of the `beak`'s hinge.
 * @property {string} [ground] The flat colour around the eyes; `muzzle` is that around the mouth.
 * @property {string} [overEyes] Glasses. Like `overMouth` (a nose, a moustache), drawn again on that layer.
 */

// Two classes have no rule and mark parts for the tests: `beside` is what the layers need not hide
// (brows, signs), and `drawn` is what they add to the face.

const OTHER_MOODS = MOODS.slice(1);

const MOOD_RULES = join(
  '.mood,.layer,:target~g .normal,.layer:target~.figure{display:none}',
  '.normal,.layer:target,#normal:target~g .normal,',
  OTHER_MOODS.map((mood) => `#${mood}:target~g .${mood}`).join(),
  '{display:inline}',
);

// Fixed colours are hexadecimal and these are rgb(), so src/art/look.ts can replace one and touch no other.
const toRgb = (hex) => `rgb(${hex.match(/\w\w/g).map((pair) => parseInt(pair, 16))})`;

/** The SVG text of a drawing, cut to `box`. */
export function figure(drawing, box) {
  const { colours, hairstyle, head, behind, body, skull, over, front } = drawing;
  const face = { ground: colours.skin ? SKIN : FUR, ...drawing.face };
  const svg = join(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}" width="${box[2]}" height="${box[3]}"`,
    Object.keys(colours).map((part) => ` data-${part}="{${part}}"`),
    ` stroke="${INK}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">`,
    `<style>${MOOD_RULES}</style>`,
    hairstyle && `<style>.hair{display:none}.hair.${hairstyle}{display:inline}</style>`,
    `<defs>${SHADING}${IRIS(face.iris ?? '#7a4530')}</defs>`,
    MOODS.map((mood) => `<g id="${mood}"/>`),
    `<g id="parpados" class="layer">${place(head, eyelids(face), face.overEyes)}</g>`,
    `<g id="boca" class="layer">${place(head, speakingMouth(face), face.overMouth)}</g>`,
    group(
      'figure',
      behind && place(head, behind),
      body,
      place(head, skull, features(face), face.overMouth, face.overEyes, over),
      front,
      place(head, signs(face)),
    ),
    '</svg>\n',
  );
  return svg.replace(/\{(skin|hair|clothes|fur)\}/g, (_, part) => toRgb(colours[part]));
}
