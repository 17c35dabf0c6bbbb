import { nameKey } from './names.js';

const VOICES =
  /^(tod[oa]s(junt[oa]s|alavez)?|amb[oa]s|l[oa]s(dos|tres|demas)|(el)?(coro|eco|publico)|(una|la)?voz(enoff|misteriosa|lejana)?|voces)$/;

/** `Todos` and `Una voz` are heard and not seen, unless they have a picture: they get no stand-in. */
export const isOnlyHeard = (name: string): boolean => VOICES.test(nameKey(name));
