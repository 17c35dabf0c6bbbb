import { asFiles } from '../backgrounds/draw.js';
import * as belongings from './belongings.js';
import * as food from './food.js';
import * as gear from './gear.js';
import * as harvest from './harvest.js';
import * as nature from './nature.js';
import * as playthings from './playthings.js';
import * as tools from './tools.js';
import * as treasures from './treasures.js';

export const files = () =>
  asFiles({ ...belongings, ...food, ...gear, ...harvest, ...nature, ...playthings, ...tools, ...treasures });
