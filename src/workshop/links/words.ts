import { defineWords } from '../words/define.js';

export const words = defineWords({
  es: {
    title: 'Abrir enlaces',
    paste: 'Pega aquí uno o varios enlaces. Puedes pegar toda una conversación.',
    open: 'Abrir',
    link: 'Enlace {0}',
    none: 'En ese texto no hay ningún enlace de un cuento. Se consiguen con «Compartir», en «Publicar».',
  },
  en: {
    title: 'Open links',
    paste: 'Paste one or more links here. A whole conversation will do.',
    open: 'Open',
    link: 'Link {0}',
    none: 'That text has no link to a story. They come from “Share”, under “Publish”.',
  },
});
