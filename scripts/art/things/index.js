import { asFiles } from '../backgrounds/draw.js';
import * as belongings from './belongings.js';

export const files = () => asFiles({ ...belongings });
