import { INK, SHADE, WHITE, line, outlined, path, picture, times, unlined } from '../backgrounds/draw.js';

export const GOLD = '#ffc83d';
export const RED = '#ea5547';
export const GREEN = '#58b558';
export const BLUE = '#4a9be0';
export const WOOD = '#c4854a';
export const CREAM = '#fff6e3';
export const STEEL = '#d5dfec';

/** A thing is drawn about 100 units long, outlined like the actors. `box` is its tight viewBox. */
export const thing = (box, ...parts) => picture(box, outlined(INK, 3.2, parts));
/** An outlined stroke: a handle, a stem, a ring. */
export const rod = (d, color, width) => [line(d, INK, width + 6), line(d, color, width)];
export const shine = (d, width = 4) => line(d, WHITE, width, 0.65);
export const shadow = (d) => unlined(path(d, SHADE, 0.17));

export function starShape(x, y, radius) {
  const corners = times(10, (i) => {
    const reach = i % 2 ? radius / 2 : radius;
    const angle = (i * Math.PI) / 5;
    return `${Math.round(x + reach * Math.sin(angle))} ${Math.round(y - reach * Math.cos(angle))}`;
  });
  return `M${corners.join('L')}Z`;
}
