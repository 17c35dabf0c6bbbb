import { asFiles } from './draw.js';
import * as castles from './castles.js';
import * as countryside from './countryside.js';
import * as games from './games.js';
import * as home from './home.js';
import * as houses from './houses.js';
import * as rivers from './rivers.js';
import * as rustic from './rustic.js';
import * as school from './school.js';
import * as science from './science.js';
import * as sea from './sea.js';
import * as shops from './shops.js';
import * as skies from './skies.js';
import * as town from './town.js';
import * as wilds from './wilds.js';
import * as woods from './woods.js';

export const files = () =>
  asFiles({
    ...castles,
    ...countryside,
    ...games,
    ...home,
    ...houses,
    ...rivers,
    ...rustic,
    ...school,
    ...science,
    ...sea,
    ...shops,
    ...skies,
    ...town,
    ...wilds,
    ...woods,
  });
