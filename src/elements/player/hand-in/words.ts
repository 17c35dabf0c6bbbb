import { fillIn } from '../../../model/words.js';
import { inLanguage } from '../../../sharing/words.js';

const es = {
  title: 'Entrega tus respuestas',
  ended: 'Lectura del {0}',
  score: '{0} de {1}',
  name: 'Tu nombre y tu apellido',
  link: 'Enlace',
  code: 'Código',
  copyLink: 'Copiar el enlace',
  copyCode: 'Copiar el código',
  send: 'Enviar',
  download: 'Guardar archivo',
  hint: 'Copia o guarda tus respuestas, y luego envíaselas a tu docente.',
  needsName: 'Primero escribe tu nombre.',
  copied: '¡Copiado! Ahora pégalo en un mensaje para tu docente.',
  copyByHand: 'No se pudo copiar. Mantén pulsado el texto marcado y elige «Copiar».',
  saved: '¡Guardado! Ahora envía el archivo a tu docente.',
  tooBig: 'Son demasiadas respuestas para una entrega. Muéstrale tu resultado a tu docente.',
  fileHead: 'Respuestas de {0} a «{1}»',
  fileHint: 'Para verlas, abre este archivo en «Entregas», en el taller de CuentoPersonalizado.',
};

const en: typeof es = {
  title: 'Hand in your answers',
  ended: 'Read on {0}',
  score: '{0} of {1}',
  name: 'Your full name',
  link: 'Link',
  code: 'Code',
  copyLink: 'Copy the link',
  copyCode: 'Copy the code',
  send: 'Send',
  download: 'Save a file',
  hint: 'Copy or save your answers, and then send them to your teacher.',
  needsName: 'Type your name first.',
  copied: 'Copied! Now paste it in a message to your teacher.',
  copyByHand: 'It could not be copied. Press and hold the marked text, and choose “Copy”.',
  saved: 'Saved! Now send the file to your teacher.',
  tooBig: 'These are too many answers for one hand-in. Show your result to your teacher.',
  fileHead: 'Answers of {0} to “{1}”',
  fileHint: 'To see them, open this file under “Hand-ins”, in the CuentoPersonalizado workshop.',
};

const pt: typeof es = {
  title: 'Entregue suas respostas',
  ended: 'Leitura de {0}',
  score: '{0} de {1}',
  name: 'Seu nome e sobrenome',
  link: 'Link',
  code: 'Código',
  copyLink: 'Copiar o link',
  copyCode: 'Copiar o código',
  send: 'Enviar',
  download: 'Salvar arquivo',
  hint: 'Copie ou salve suas respostas e depois envie para quem dá a aula.',
  needsName: 'Primeiro escreva seu nome.',
  copied: 'Copiado! Agora cole numa mensagem para quem dá a aula.',
  copyByHand: 'Não foi possível copiar. Segure o texto marcado e escolha “Copiar”.',
  saved: 'Salvo! Agora envie o arquivo para quem dá a aula.',
  tooBig: 'São respostas demais para uma entrega. Mostre seu resultado a quem dá a aula.',
  fileHead: 'Respostas de {0} a “{1}”',
  fileHint: 'Para vê-las, abra este arquivo em “Entregas”, na oficina do CuentoPersonalizado.',
};

export type HandInWord = keyof typeof es;

export const handInWord = (language: string, word: HandInWord, ...values: (string | number)[]): string =>
  fillIn(inLanguage({ es, en, pt }, language)[word], values);
