/** Words that most guiones hold, the commonest last. Links of version 1 cannot be read if one letter changes. */
export const DICTIONARY_1 = `What do you do? The end. you and the with that your there
@traduccion @describir @portada @carpeta @escenario @musica @pausa @juntos
@finjuntos
@objeto @batalla @lugar @salida @accion @finaccion
@personalizar @aspecto @ambiente lluvia @fondo @idioma @sinopsis @edad @actor
@puntaje puntos, de aprueba @preguntar nombre, ¿Cómo te llamas?
@variable puntos = 0
@poner puntos = puntos + 1
@si @sino
@finsi
 [una vez] [correcta]
@finelegir
@elegir ¿Cuál es el ¿Cuántos ¿Cuánto es
@opcion
Caperucita Princesa Príncipe Dragón Abuela Abuelo Maestra Maestro Profe Bruja Pirata Robot Conejo Tortuga Ratón Zorro Lobo Perro Gato Mamá Papá
castillo escuela montaña pueblo camino cueva playa jardín ventana puerta tesoro árbol llave noche agua estrella mágico misterioso
pequeño grande aventura historia corazón siempre nunca también entonces después mientras porque cuando donde hasta desde sobre entre
encuentra encontró decidió escuchar ayudar buscar volver seguir esperar abrir quiero puedo puedes tienes tengo vamos estaba había tenía
Había una vez un De repente, De pronto Al final, Esa noche Un día, y vivieron felices para siempre.
¡Muy bien! ¡Correcto! ¡Gracias! Muchas gracias. por favor No te preocupes ¿Por qué ¿Dónde está ¿Quién eres? ¡Hola! Soy ¡Vamos! ¡Qué
todos los amigos nada algo mucho ahora aquí está muy más pero como para con una que se en la de la a la por el en el de los
, hablar_infinitivo)
, volverse_loco)
, desaparecer)
, seguir_a, , sostener, , posicionar, , pensar, , mirar, , sentir, , saludar)
, temblar)
, bailar)
, llorar)
, reir)
, salir)
, saltar, , correr, , caminar, centro)
, entrar, derecha)
, entrar, izquierda)
 (sorprendida):  (asustado):  (enojado):  (triste):  (feliz): Narrador: .svg]
.png]
@ir casa
@final El
@titulo El
@autor
@id
{¿Qué haces?: {¿Qué hace {¿Adónde va ?: Ir al }

[inicio]
[final]
[bosque]
(`;
