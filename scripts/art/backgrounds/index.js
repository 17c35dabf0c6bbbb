import { asFiles } from './draw.js';
import * as woods from './woods.js';

export const files = () => asFiles({ ...woods });
