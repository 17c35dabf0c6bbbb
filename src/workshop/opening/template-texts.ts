const es = {
  adventure: `@titulo Mi cuento
@aspecto Luna, nina-trenzas

# Las líneas con # son notas: el lector no las ve.
# Una escena. Su nombre elige el fondo.
[playa]
(Luna, entrar, izquierda)
(Luna, sostener, mapa)
Una tarde, Luna encontró un mapa en la arena.
(Pirata, entrar, derecha)
Pirata (enojado): ¡Ese mapa es **mío**!
Luna (sorprendida): ¿Y si buscamos juntos el tesoro?
# Una decisión: cada opción lleva a una escena.
{¿Adónde van?: A la cueva=cueva; Al barco=barco}

[cueva]
(Pirata, sostener, cofre)
Pirata (feliz): ¡El tesoro! La mitad es para ti.
(Luna, reir)
@final El tesoro

[barco]
@ambiente estrellas
Luna (feliz): El tesoro puede esperar. ¡A bailar!
(Pirata, bailar)
(Luna, bailar)
@final Fiesta en el barco
`,
  quiz: `@titulo Mi cuestionario
@puntaje aprueba 50%

[aula]
(Maestra, entrar, izquierda)
(Robot, entrar, derecha)
Maestra: ¡Atención! Tengo **dos** preguntas para ti.

# La marca [correcta] dice qué opción da un punto.
@elegir ¿Cuántas patas tiene una araña?
@opcion 6
  Robot (sorprendido): Casi. Tiene 8.
@opcion 8 [correcta]
  Maestra (feliz): ¡Muy bien!
@finelegir

@elegir ¿Cuánto es 7 por 8?
@opcion 56 [correcta]
  Maestra (feliz): ¡Muy bien!
@opcion 54
  Robot (sorprendido): Casi. Es 56.
@finelegir

Maestra: ¡Eso es todo! Veamos tu nota.
(Robot, bailar)
@final Cuestionario terminado
`,
  battle: `@titulo Mi gran batalla
@aspecto Nara, superheroina
@objeto poción, cura 20
@luchador Nara, vida 40, ataque 9, defensa 2, agilidad 5
@luchador Dragón, vida 30, ataque 8, defensa 1, agilidad 4
@protagonista Nara

[selva]
(Nara, entrar, izquierda)
Nara (feliz): ¡Una poción! Me servirá para recuperar fuerzas.
@dar poción
{¿Qué hace Nara?: Subir al volcán=volcán; Dormir la siesta=cabaña}

[volcán]
(Dragón, entrar, derecha)
Dragón (enojado): ¿**Quién** se atreve a despertarme?
@batalla Dragón, ganar=victoria, perder=cabaña

[victoria]
Dragón (feliz): ¡Me rindo! ¿Quieres un té?
(Nara, bailar)
@final Un nuevo amigo

[cabaña]
Nara (dormida): Mañana será otro día.
@final Una buena siesta
`,
  blank: `@titulo Mi cuento

[inicio]
Había una vez…
`,
};

/** The built-in drawings have Spanish names, so these name them one by one. */
const en: typeof es = {
  adventure: `@titulo My story
@aspecto Luna, nina-trenzas
@aspecto Pirate, pirata

# Lines with # are notes: the reader does not see them.
# A scene: its name and its background.
[beach, playa]
(Luna, entrar, izquierda)
(Luna, sostener, mapa)
One afternoon, Luna found a map in the sand.
(Pirate, entrar, derecha)
Pirate (enojado): That map is **mine**!
Luna (sorprendida): Why not look for the treasure together?
# A decision: each option leads to a scene.
{Where do they go?: To the cave=cave; To the ship=ship}

[cave, cueva]
(Pirate, sostener, cofre)
Pirate (feliz): The treasure! Half of it is yours.
(Luna, reir)
@final The treasure

[ship, barco]
@ambiente estrellas
Luna (feliz): The treasure can wait. Let's dance!
(Pirate, bailar)
(Luna, bailar)
@final A party on board
`,
  quiz: `@titulo My quiz
@aspecto Teacher, maestra
@puntaje aprueba 50%

[classroom, aula]
(Teacher, entrar, izquierda)
(Robot, entrar, derecha)
Teacher: Attention! I have **two** questions for you.

# The mark [correcta] says which option gives a point.
@elegir How many legs has a spider?
@opcion 6
  Robot (sorprendido): Nearly. It has 8.
@opcion 8 [correcta]
  Teacher (feliz): Well done!
@finelegir

@elegir What is 7 times 8?
@opcion 56 [correcta]
  Teacher (feliz): Well done!
@opcion 54
  Robot (sorprendido): Nearly. It is 56.
@finelegir

Teacher: That is all! Let us see your score.
(Robot, bailar)
@final Quiz finished
`,
  battle: `@titulo My great battle
@aspecto Nara, superheroina
@objeto potion, pocion.svg, cura 20
@luchador Nara, vida 40, ataque 9, defensa 2, agilidad 5
@luchador Dragon, vida 30, ataque 8, defensa 1, agilidad 4
@protagonista Nara

[jungle, selva]
(Nara, entrar, izquierda)
Nara (feliz): A potion! It will give me my strength back.
@dar potion
{What does Nara do?: Climb the volcano=volcano; Take a nap=hut}

[volcano, volcán]
(Dragon, entrar, derecha)
Dragon (enojado): **Who** dares to wake me?
@batalla Dragon, ganar=victory, perder=hut

[victory]
Dragon (feliz): I give up! Would you like some tea?
(Nara, bailar)
@final A new friend

[hut, cabaña]
Nara (dormida): Tomorrow is another day.
@final A good nap
`,
  blank: `@titulo My story

[start]
Once upon a time…
`,
};

export const TEMPLATE_TEXTS = { es, en };
