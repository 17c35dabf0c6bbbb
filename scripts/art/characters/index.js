import { readFileSync } from 'node:fs';
import { DRAWINGS } from './drawings.js';
import { figure } from './rig/figure.js';

/** A Map from `ID.svg` to the SVG text of each built-in character. */
export function files() {
  const boxes = JSON.parse(readFileSync(new URL('boxes.json', import.meta.url), 'utf8'));
  return new Map(Object.entries(DRAWINGS).map(([id, drawing]) => [`${id}.svg`, figure(drawing, boxes[id])]));
}
