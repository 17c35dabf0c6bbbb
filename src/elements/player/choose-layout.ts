/** Where the words go: `over` the picture, in a panel `below` it, or in a column `beside` it. */
export interface PlayerLayout {
  words: 'over' | 'below' | 'beside';
  /** The window is so short that the bar goes in the column too. */
  short?: boolean;
}

export interface Room {
  /** The player's size, in ems of its text. */
  width: number;
  height: number;
  /** How much larger than normal the reader wants the text. */
  textScale: number;
  /** The height in ems of the controls that this step needs, if they cannot lie over the picture. */
  panel?: number;
}

// In ems. The styles have the first three too.
const BAR = 3.5;
const COLUMN = 19.5;
/** A narrower stage is too small to bear words. */
const SMALLEST_STAGE = 37.5;
const LINES_PANEL = 10;
const SHORT = 30;
const SHAPE = 0.7;
/** A stage that leaves more of the width unused has room for a column. */
const MOST_UNUSED = 0.28;

/**
 * The layout that leaves the picture largest. The bar's place depends on the size alone, so that no step
 * brings another button to where a finger is tapping "Siguiente".
 */
export function chooseLayout({ width, height, textScale, panel }: Room): PlayerLayout {
  if (height < SHORT && width > Math.max(height * 1.3, COLUMN * 1.75))
    return { words: 'beside', short: true };
  const stageIn = (across: number, down: number): number => Math.min(across, (down - BAR) / SHAPE);
  const whole = stageIn(width, height);
  const bearsWords = whole >= SMALLEST_STAGE * Math.sqrt(textScale) - 0.05;
  const fills = whole >= width * (1 - MOST_UNUSED) && height - BAR - whole * SHAPE < LINES_PANEL;
  if (!panel && bearsWords && fills) return { words: 'over' };
  const below = stageIn(width, height - (panel ?? LINES_PANEL) * Math.sqrt(textScale));
  return { words: stageIn(width - COLUMN, height) > below ? 'beside' : 'below' };
}
