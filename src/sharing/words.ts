// What the reader of a shared link, a QR sheet or a library sees around the story.
import type { BadLink } from './fragment.js';

const es = {
  empty:
    'Esta página abre los cuentos que se comparten con un enlace, pero a este enlace le falta el cuento.',
  cut: 'El enlace llegó cortado. Cópialo entero, o pide que te envíen el cuento como archivo.',
  damaged: 'El enlace está dañado. Pide que te lo envíen otra vez.',
  newer: 'Este enlace se hizo con una versión más nueva, que este sitio todavía no sabe abrir.',
  'too-big': 'El cuento de este enlace pasa de 10 MB o del tamaño que dice tener, así que no se abre.',
  shared: 'Cuento compartido',
  stranger: 'Lo escribió quien te envió el enlace, no este sitio.',
  remix: 'Hacer mi versión',
  write: 'Escribir un cuento',
  scan: 'Apunta con la cámara para leer el cuento',
  code: 'Código QR del cuento',
  print: 'Imprimir',
};

export type SharingWords = typeof es;

const en: SharingWords = {
  empty: 'This page opens stories that are shared by a link, but this link lacks its story.',
  cut: 'The link was cut short. Copy all of it, or ask for the story as a file.',
  damaged: 'The link is damaged. Ask for it to be sent again.',
  newer: 'This link was made with a newer version, which this site cannot open yet.',
  'too-big': 'The story in this link is over 10 MB or over the size that it claims, so it is not opened.',
  shared: 'Shared story',
  stranger: 'It was written by whoever sent you the link, not by this site.',
  remix: 'Make my version',
  write: 'Write a story',
  scan: 'Point your camera here to read the story',
  code: 'The story’s QR code',
  print: 'Print',
};

const pt: SharingWords = {
  empty: 'Esta página abre as histórias compartilhadas por link, mas falta a história neste link.',
  cut: 'O link chegou cortado. Copie-o inteiro ou peça a história como arquivo.',
  damaged: 'O link está danificado. Peça que o enviem de novo.',
  newer: 'Este link foi feito com uma versão mais nova, que este site ainda não sabe abrir.',
  'too-big': 'A história deste link passa de 10 MB ou do tamanho que diz ter, por isso não será aberta.',
  shared: 'História compartilhada',
  stranger: 'Foi escrita por quem enviou o link, não por este site.',
  remix: 'Fazer minha versão',
  write: 'Escrever uma história',
  scan: 'Aponte a câmera para ler a história',
  code: 'Código QR da história',
  print: 'Imprimir',
};

export const inLanguage = <Words>(all: Record<'es' | 'en' | 'pt', Words>, language: string): Words =>
  /^pt\b/i.test(language) ? all.pt : /^(es|ca|gl|eu)\b/i.test(language) ? all.es : all.en;

export const sharingWords = (language?: string): SharingWords => inLanguage({ es, en, pt }, language || 'es');

export const explainLink = ({ flaw }: BadLink, language?: string): string => sharingWords(language)[flaw];
