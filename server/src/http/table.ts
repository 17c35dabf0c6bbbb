import { ratingsRoute } from '../ratings/route.js';
import { roomsRoute } from '../rooms/routes.js';
import type { Services } from '../services.js';
import { expertRoute } from '../words/expert-route.js';
import type { Route } from './route.js';

/** A path that none of these has is a file of the site. */
export const ROUTES: ((services: Services) => Route)[] = [roomsRoute, expertRoute, ratingsRoute];
