import { fillIn } from '../model/words.js';

const es = {
  name: 'Nombre',
  right: 'Aciertos',
  asked: 'Preguntas',
  points: 'Puntos',
  most: 'Máximo',
  percent: 'Porcentaje',
  of: '{0} de {1}',
  table: 'Respuestas de cada estudiante',
  average: 'Promedio de la clase: {0} %',
  mostMissed: 'Lo que más costó',
  noneMissed: 'Nadie falló ninguna pregunta.',
  missed: 'Fallos: {0} de {1}.',
  rightAnswer: 'Respuesta correcta: {0}.',
  mistake: 'Error más común: {0}.',
  isRight: 'Correcta',
  isWrong: 'Incorrecta',
  notAsked: 'Sin respuesta',
  empty: 'Todavía no hay respuestas.',
  download: 'Descargar CSV',
  file: 'respuestas',
};

const en: typeof es = {
  name: 'Name',
  right: 'Right',
  asked: 'Questions',
  points: 'Points',
  most: 'Out of',
  percent: 'Percent',
  of: '{0} of {1}',
  table: 'Each pupil’s answers',
  average: 'Class average: {0}%',
  mostMissed: 'Most missed',
  noneMissed: 'Nobody missed a question.',
  missed: 'Missed by {0} of {1}.',
  rightAnswer: 'Right answer: {0}.',
  mistake: 'Commonest mistake: {0}.',
  isRight: 'Right',
  isWrong: 'Wrong',
  notAsked: 'No answer',
  empty: 'There are no answers yet.',
  download: 'Download CSV',
  file: 'answers',
};

const pt: typeof es = {
  name: 'Nome',
  right: 'Acertos',
  asked: 'Perguntas',
  points: 'Pontos',
  most: 'Máximo',
  percent: 'Porcentagem',
  of: '{0} de {1}',
  table: 'Respostas de cada estudante',
  average: 'Média da turma: {0}%',
  mostMissed: 'As mais erradas',
  noneMissed: 'Ninguém errou nenhuma pergunta.',
  missed: 'Erros: {0} de {1}.',
  rightAnswer: 'Resposta certa: {0}.',
  mistake: 'Erro mais comum: {0}.',
  isRight: 'Certa',
  isWrong: 'Errada',
  notAsked: 'Sem resposta',
  empty: 'Ainda não há respostas.',
  download: 'Baixar CSV',
  file: 'respostas',
};

export type SayAnswers = (word: keyof typeof es, ...values: (string | number)[]) => string;

export const isEnglish = (language: string): boolean => /^en\b/i.test(language);

export function answerWords(language: string): SayAnswers {
  const words = isEnglish(language) ? en : /^pt\b/i.test(language) ? pt : es;
  return (word, ...values) => fillIn(words[word], values);
}
