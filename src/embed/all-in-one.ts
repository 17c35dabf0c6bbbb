// `cuento-all.js`: every chunk in one classic script. It exports nothing, so it leaves no global.
import { ownScript } from '../files/own-script.js';
import '../index.js';

ownScript.tag = document.currentScript as HTMLScriptElement | null;
