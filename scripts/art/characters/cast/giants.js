import { paw } from '../rig/animals.js';
import { arm } from '../rig/limbs.js';
import * as c from '../rig/palette.js';
import {
  beads,
  crease,
  dots,
  flat,
  line,
  mirrored,
  place,
  scallops,
  shape,
  shine,
  solid,
  tube,
} from '../rig/pen.js';
import { ADULT_HEAD, BEARDED, TORSOS, beard, belt, legs, person, shoe, shorts } from '../rig/people.js';

const ogro = person({
  colours: { skin: '#9cc962', clothes: '#b9793f' },
  head: [102, 104, [1.05, 0.92]],
  behind: mirrored(0, shape('M-40-30Q-60-42-52-68Q-42-50-24-46Z', c.CREAM, 2.5)),
  body: [
    tube('M76 250v26M128 250v26', c.SKIN, 30),
    paw(72, c.SKIN, 1.2),
    paw(130, c.SKIN, 1.2),
    place([26, -4], arm('offer', c.SKIN, { width: 27 })),
    solid('M66 132C26 160 22 220 40 246H164C182 220 176 160 136 132Z', c.SKIN),
    solid(
      'M62 134Q30 160 30 206l6 56 18-8 14 14 16-12 18 12 16-12 18 12 12-14 18 8 7-54Q120 190 84 134Z',
      c.CLOTHES,
    ),
    dots('60,200 92,196 132,214 56,246 112,246 150,244', c.COCOA, 10),
    tube('M34 222q68 18 138 0', c.TAN, 4),
    solid('M4 200L-22 112q8-30 36-10L18 198Z', c.BROWN),
    dots('-6,118 4,140', c.COCOA, 7),
    place([-12, 4], arm('carry', c.SKIN, { width: 27 })),
  ],
  hand: [202, 177],
  skull: [
    shape('M-10-46l-2-18 10 9 6-14 4 14 10-7-2 16Z', c.COCOA, 2.2),
    dots('-32,-26 -24,-33 34,-28', c.GREEN, 5),
  ],
  face: {
    size: 0.85,
    iris: '#c9861e',
    mouth: [5, 29, [1.5, 1]],
    teeth: 'fangs',
    overMouth: shape('M0 13q10-8 18 2q2 9-9 9q-12 0-9-11Z', c.SKIN, 2.2),
  },
});

const gigante = person({
  colours: { skin: c.SKINS.light, hair: '#c4622f', clothes: '#5f9e6a' },
  head: [103, 108, 0.74],
  hair: 'rizado',
  body: [
    tube('M76 250l-4 60M126 250l4 60', c.BROWN, 34),
    shoe('boot', [70, 350, 1.4], c.COCOA),
    shoe('boot', [132, 350, 1.4], c.COCOA),
    place([12, 0], arm('wave', c.CREAM, { width: 27 })),
    solid('M66 134C28 156 26 230 40 270Q100 288 162 270C176 230 174 156 138 134Z', c.CREAM),
    mirrored(102, solid('M66 134C28 156 26 230 40 270L78 278Q92 200 82 134Z', c.CLOTHES)),
    line('M94 184l16 10m0-10l-16 10M94 202l16 10m0-10l-16 10', c.BROWN),
    shape('M136 196l20 2-2 20-20-2Z', c.ORANGE, 2),
    belt(238, c.COCOA, c.GOLD, 33, 169),
    place([-16, 2], arm('hip', c.CREAM, { width: 27 })),
  ],
  hand: [191, 135],
  skull: beard(
    'M-45 12Q-34 30-14 24H28Q42 24 47 10q16 20 2 36q2 22-18 24q-8 18-26 10q-20 8-28-10q-22-2-20-24q-14-14-2-34Z',
  ),
  face: BEARDED,
});

const vampiro = person({
  colours: { skin: '#e4dcf2', hair: c.HAIRS.black, clothes: '#5a4a80' },
  pose: 'wave',
  body: [
    solid('M76 138Q20 170 6 262q24-14 38 6q26-14 56 0q30-14 56 0q14-20 38-6Q180 170 124 138Z', c.WINE),
    solid('M78 152L30 100Q70 112 100 130Q134 112 172 100L124 152Z', c.WINE),
    legs(304, c.CHARCOAL, 'pointed', c.INK, 19),
    arm('wave', c.CLOTHES, { cuff: c.WHITE }),
    solid('M76 138Q62 160 62 232l38-6 38 6Q138 160 124 138Z', c.CLOTHES),
    shape('M84 140l20 56 18-56Z', c.WHITE, 2.2),
    shape('M103 154l-14-7v15ZM103 154l14-7v15Z', c.RED, 2),
    beads('104,204 104,217', c.GOLD, 4),
    arm('chest', c.CLOTHES, { cuff: c.WHITE }),
  ],
  skull: [
    shape('M-48 2C-62-40-30-60 0-58C34-60 58-38 47-6Q42-40 26-38L6-20L-14-38Q-38-38-44 2Z', c.HAIR, 2.5),
    shine('M-26-48q12-6 22-4', 3),
    shape('M-44-2L-68-14Q-66 18-44 20', c.SKIN),
  ],
  face: { iris: c.WINE, teeth: 'fangs', mouth: [5, 29, 1.1] },
});

const pinocho = person({
  colours: { skin: '#eec088', hair: c.HAIRS.brown, clothes: '#3fae9c' },
  pose: 'wave',
  hair: 'corto',
  body: [
    legs(294, c.SKIN, 'shoe', c.BROWN, 8),
    beads('82,258 120,258', c.TAN, 13),
    shorts(c.BROWN),
    arm('wave', c.SKIN, { width: 9 }),
    beads('157,162', c.TAN, 12),
    solid(TORSOS.shirt, c.CLOTHES),
    flat(scallops(84, 196, 6, 6, 5) + scallops(124, 176, 6, 6, 5) + scallops(120, 206, 6, 6, 5), c.CREAM),
    beads('104,176 104,194', c.YELLOW, 5),
    arm('down', c.SKIN, { width: 9 }),
    beads('72,156 55,175', c.TAN, 12),
    shape(scallops(102, 146, 30, 10, 10), c.WHITE, 2.2),
  ],
  skull: [
    crease('M-36 32q6 8 14 10M-38-10v8', 1.5),
    solid('M-46-32L-30-102L38-44Q0-48-46-32Z', c.CREAM),
    line('M-40-42Q-4-55 28-49', c.RED, 5),
    beads('-30,-102', c.RED, 9),
  ],
  face: { overEyes: shape('M8 14L76 12q6 4 0 7L8 24', c.SKIN, 2.2), mouth: [4, 31, 0.95] },
});

const papaNoel = person({
  colours: { skin: c.SKINS.pale, hair: '#fbf9ff', clothes: '#e8434a' },
  head: ADULT_HEAD,
  pose: 'wave',
  hair: 'melena',
  body: [
    solid('M70 140C0 110-22 200 4 232Q30 254 70 232Z', c.TAN),
    shape('M8 190l20-2 2 20-20 2Z', c.GREEN, 2),
    legs(322, c.CLOTHES, 'boot', c.CHARCOAL, 28),
    arm('wave', c.CLOTHES, { width: 23, hand: c.GREEN, cuff: c.WHITE }),
    solid('M74 138C40 160 32 226 46 258H158C172 226 160 160 126 138Z', c.CLOTHES),
    tube('M108 170v88M48 258q54 14 108 0', c.WHITE, 12),
    belt(214, c.CHARCOAL, c.GOLD, 41, 162),
    arm('hip', c.CLOTHES, { width: 23, hand: c.GREEN, cuff: c.WHITE }),
  ],
  skull: [
    beard(
      'M-45 12Q-34 30-14 24H28Q42 24 47 10q16 20 2 36q2 22-18 26q-8 20-26 14q-20 6-28-14q-22-4-20-26q-14-14-2-34Z',
    ),
    solid('M46-38C34-100-56-104-74-36L-54-44L-48-30Z', c.CLOTHES),
    tube('M-46-30Q0-48 44-36', c.WHITE, 13),
    beads('-74,-28', c.WHITE, 18),
  ],
  face: { ...BEARDED, iris: '#3f86c9' },
});

export default { ogro, gigante, vampiro, pinocho, 'papa-noel': papaNoel };
