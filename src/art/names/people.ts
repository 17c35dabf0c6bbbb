import { baseFormsOf, genderOfNoun, otherGendersOf, type Gender } from './words.js';

export type Age = 'child' | 'adult' | 'old';

export interface Person {
  age: Age;
  gender?: Gender;
}

/** Words that go before a name or a noun, and are a person only if nothing else follows. */
const TITLES = `don doña señor señora señorita sr sra srta seño mister miss mr mrs sir lady compadre comadre ño ña misia
viejo joven pequeño chico tio amigo hermano primo vecino`;

/** In either gender. */
const BY_AGE: Record<Age, string> = {
  child: `niño nene chico chaval chavo chamaco chiquillo chiquilin chibolo pibe guri escuincle patojo cipote cabro
    crio muchacho mozo joven pequeño peque alumno estudiante compañero amigo hermano hermanastro primo hijo nieto
    sobrino ahijado gemelo mellizo huerfano aprendiz grumete paje protagonista`,
  adult: `hombre mujer señor señorita don doña sr sra srta seño mister miss mr mrs sir lady dama compadre comadre ño ña
    misia persona adulto tio vecino padrino madrina padrastro madrastra esposo marido novio dueño amo jefe director
    alcalde presidente gobernador juez ministro consejero conde duque marques vendedor tendero comerciante mercader
    cliente cajero camarero mesero posadero tabernero criado sirviente mayordomo niñera portero conserje bedel
    bibliotecario librero cartero mensajero conductor chofer taxista maquinista piloto viajero turista peregrino
    forastero extraño desconocido visitante aldeano ciudadano habitante gente zapatero sastre costurero modista
    tejedor hilandera lavandera carpintero herrero albañil pintor artista escritor poeta periodista reportero
    fotografo musico cantante flautista violinista bailarin actor actriz presentador locutor entrenador arbitro
    futbolista jugador atleta deportista peluquero barbero mecanico ingeniero arquitecto obrero minero relojero
    juguetero carnicero frutero florista heladero lechero barrendero guia monitor cuidador cura fraile monje monja
    sacerdote ladron bandido mendigo villano heroe heroina secretario abogado banquero cuentacuentos`,
  old: 'viejo viejito anciano abuelo bisabuelo tatarabuelo sabio ermitaño',
};

/** Where the ending does not say. */
const GENDERS = new Map<string, Gender>([
  ...'mujer seño miss mrs lady comadre madre mami'.split(' ').map((word) => [word, 'f'] as const),
  ...'hombre sr mister mr sir compadre padre papa papi nene pibe chaval paje conde duque marques alcalde jefe fraile monje sacerdote cura heroe rey principe'
    .split(' ')
    .map((word) => [word, 'm'] as const),
]);

const AGES = new Map(
  Object.entries(BY_AGE).flatMap(([age, words]) =>
    words.split(/\s+/).map((word) => [word, age as Age] as const),
  ),
);
const titles = new Set(TITLES.split(/\s+/));

function formsOf(word: string): string[] {
  const forms = baseFormsOf(word);
  return [...forms, ...forms.flatMap(otherGendersOf), ...['', 'e'].map((end) => word.replace(/esa$/, end))];
}

export const isTitle = (word: string): boolean => formsOf(word).some((form) => titles.has(form));

export const genderOfWord = (word: string): Gender | undefined => GENDERS.get(word) ?? genderOfNoun(word);

/** The age of whoever a word names, if it names a person. */
export const ageOf = (word: string): Age | undefined =>
  formsOf(word)
    .map((form) => AGES.get(form))
    .find(Boolean);
