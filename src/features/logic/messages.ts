import type { Messages } from '../../model/diagnostic.js';

export const messages: Messages = {
  'bad-expression': {
    es: 'No se entiende «{0}». Usa números enteros, textos entre comillas y variables, como en monedas + 1 >= 3 y no valiente.',
    en: '“{0}” makes no sense here. Use whole numbers, quoted texts and variables, as in monedas + 1 >= 3 y no valiente.',
  },
  'bad-expression.unfinished': {
    es: 'La expresión está incompleta: falta un valor, un nombre o un paréntesis. Escribe, por ejemplo, monedas >= 3.',
    en: 'The expression is unfinished: a value, a name or a bracket is missing. Type, for example, monedas >= 3.',
  },
  'bad-expression.zero': {
    es: 'Aquí se divide por cero. Comprueba antes el divisor con @si.',
    en: 'This divides by zero. Check the divisor first with @si.',
  },
  'unknown-name': {
    es: 'No existe la variable «{0}». Declárala con @variable {0} = 0 o, si es un texto, ponlo entre comillas. Los objetos se declaran con @objeto y los luchadores con @luchador.',
    en: 'There is no variable “{0}”. Declare it with @variable {0} = 0 or, if it is a text, put it in quotes. Objects are declared with @objeto and fighters with @luchador.',
  },
  'unknown-name.scene': {
    es: 'No hay ninguna escena «{0}». Después de «visitado» va el nombre de una escena.',
    en: 'There is no scene “{0}”. The name of a scene goes after “visitado”.',
  },
  'type-mismatch.number.string': {
    es: 'Aquí hace falta un número y hay un texto. Los números van sin comillas.',
    en: 'This needs a number and has a text. Numbers take no quotes.',
  },
  'type-mismatch.number.boolean': {
    es: 'Aquí hace falta un número y hay un sí o no. Para unir dos comparaciones, escribe n > 1 y n < 5.',
    en: 'This needs a number and has a sí or no. To join two comparisons, type n > 1 y n < 5.',
  },
  'type-mismatch.string.number': {
    es: 'Aquí hace falta un texto y hay un número. Ponlo entre comillas: "3", o "$monedas".',
    en: 'This needs a text and has a number. Put it in quotes: "3", or "$monedas".',
  },
  'type-mismatch.string.boolean': {
    es: 'Aquí hace falta un texto y hay un sí o no. Ponlo entre comillas: "sí".',
    en: 'This needs a text and has a sí or no. Put it in quotes: "sí".',
  },
  'type-mismatch.boolean.number': {
    es: 'Aquí hace falta un sí o no y hay un número. Compáralo con algo: monedas > 0.',
    en: 'This needs a sí or no and has a number. Compare it with something: monedas > 0.',
  },
  'type-mismatch.boolean.string': {
    es: 'Aquí hace falta un sí o no, sin comillas, y hay un texto. Compáralo con algo: nombre = "Luna".',
    en: 'This needs a sí or no, without quotes, and has a text. Compare it with something: nombre = "Luna".',
  },
  'bad-directive.variable': {
    es: 'Escribe un nombre de una sola palabra y su primer valor: @variable monedas = 0.',
    en: 'Type a one-word name and its first value: @variable monedas = 0.',
  },
  'bad-directive.reserved': {
    es: '«{0}» es una palabra del lenguaje y no puede ser una variable. Elige otro nombre.',
    en: '“{0}” is a word of the language and cannot be a variable. Choose another name.',
  },
  'bad-directive.twice': {
    es: '«{0}» ya existe. Elige otro nombre.',
    en: '“{0}” already exists. Choose another name.',
  },
  'bad-directive.in-scene': {
    es: 'Las variables se declaran antes de la primera escena. Pasa allí esta línea, y usa @poner para cambiar su valor.',
    en: 'Variables are declared above the first scene. Move this line there, and use @poner to change its value.',
  },
  'bad-directive.poner': {
    es: 'Escribe la variable, un signo = y su nuevo valor: @poner monedas = monedas + 1.',
    en: 'Type the variable, an = sign and its new value: @poner monedas = monedas + 1.',
  },
  'bad-directive.preguntar': {
    es: 'Escribe la variable, una coma y la pregunta: @preguntar nombre, ¿Cómo te llamas?',
    en: 'Type the variable, a comma and the question: @preguntar nombre, What is your name?',
  },
  'bad-directive.correcta': {
    es: 'Faltan las respuestas. Escribe @preguntar ¿Cuál es la capital de Perú? [correcta: Lima].',
    en: 'The answers are missing. Type @preguntar What is the capital of Peru? [correcta: Lima].',
  },
  'bad-directive.puntaje': {
    es: 'Escribe, una sola vez, @puntaje puntos, de 10, aprueba 6. No se puede pedir más que el máximo para aprobar.',
    en: 'Type, once only, @puntaje puntos, de 10, aprueba 6. The pass mark cannot be above the maximum.',
  },
  'bad-directive.sino': {
    es: 'Escribe @sino si y una condición, o @sino solo. El @sino sin condición va al final.',
    en: 'Type @sino si and a condition, or @sino alone. The @sino with no condition goes last.',
  },
  'bad-directive.elegir': {
    es: 'Escribe la pregunta después de @elegir y, justo debajo, la primera @opcion.',
    en: 'Type the question after @elegir and, right below it, the first @opcion.',
  },
  'bad-directive.opcion': {
    es: 'Falta el texto de la opción. Escribe @opcion Pedir una pista.',
    en: 'The option has no text. Type @opcion Ask for a hint.',
  },
  'bad-directive.tail': {
    es: 'Sobra «{0}»: @{1} va solo en su línea.',
    en: 'Remove “{0}”: @{1} stands alone on its line.',
  },
  'bad-directive.accion': {
    es: 'Escribe el nombre y sus parámetros, distintos y de una palabra: @accion saludar, amigo. «actor» ya viene incluido.',
    en: 'Type the name and its parameters, all different and of one word: @accion saludar, amigo. “actor” is there already.',
  },
  'limit.text': {
    es: 'Aquí un texto pasa de 10 000 caracteres. Revisa que no crezca sin parar.',
    en: 'A text goes past 10,000 characters here. Check that it does not grow for ever.',
  },
  'limit.number': {
    es: 'Aquí un número se hace demasiado grande. Revisa que no crezca sin parar.',
    en: 'A number gets too large here. Check that it does not grow for ever.',
  },
  'limit.actions': {
    es: 'Las acciones del cuento, con todas sus llamadas distintas, pasan de 100 000 líneas. Simplifícalas.',
    en: 'The story’s actions, with all their different calls, go past 100,000 lines. Make them simpler.',
  },
};
