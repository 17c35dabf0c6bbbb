import { cry } from './cry.js';
import { dance } from './dance.js';
import { glance, lift, nod, ponder, sound, stiffen, tremble, twirl, wave } from './gestures.js';
import { jump } from './jump.js';
import { laugh } from './laugh.js';
import type { Move } from './move.js';
import { resize } from './resize.js';
import { run } from './run.js';
import { spin } from './spin.js';
import { vanish } from './vanish.js';
import { walk, walkBriskly, walkOut } from './walk.js';

/** Every move, by its action's name. An action with none, such as `posicionar`, simply shows its result. */
export const MOVES = new Map<string, Move>(
  Object.entries({
    caminar: (cue) => walk(cue),
    correr: run,
    saltar: jump,
    entrar: walkBriskly,
    salir: walkOut,
    seguir_a: walkBriskly,
    volverse_loco: spin,
    reir: laugh,
    llorar: cry,
    hablar_infinitivo: stiffen,
    hablar_normal: nod,
    sonar: sound,
    bailar: dance,
    pensar: ponder,
    desaparecer: vanish,
    tamaño: resize,
    disfraz: twirl,
    mirar: glance,
    sostener: lift,
    soltar: lift,
    temblar: tremble,
    saludar: wave,
  } satisfies Record<string, Move>),
);
