// Ways to the end of the two long stories, with seed 1. Each gives a function from a question to its answer.

const VILLAGE =
  `Panadera, Hablar, Mirar el reloj, Este, Ir: El taller, quesera, Abrir, queso, Sacar, Miga, Dar queso,
  llave dorada, Empujar, baúl, Abrir, farol, Sacar, Abajo, farol, Encender, Adentro, manivela, Tomar,
  Cuco, Hablar, Desde hoy, mecanismo, Usar manivela`.split(/,\s+/);

/** In the maze, each step east opens a new cell, and the nest is the last. */
function aldea() {
  const left = [...VILLAGE];
  return ({ options, asides = [] }) => {
    const find = (start) => [...options, ...asides].findIndex((option) => option.startsWith(start));
    return find(left[0]) < 0 ? find('Este') : find(left.shift());
  };
}

const LIKED = /Desenredarlo|chillidos|olor a limón|Regalarle|El eco|Abrir con|Salud|té de miel|Empuñar pluma/;

const volcan =
  () =>
  ({ options, numeric, fighters }) => {
    if (!options) return numeric ? '12' : 'Eva';
    const wanted = fighters?.[0].life < 16 ? /Curar a Nara/ : LIKED;
    return Math.max(
      0,
      options.findIndex((option) => wanted.test(option)),
    );
  };

export const ROUTES = { aldea, volcan };
