import { defineWords } from '../words/define.js';

export const words = defineWords({
  es: {
    title: 'Cambiar un nombre',
    subject: '¿A qué le cambias el nombre?',
    actor: 'Personajes',
    scene: 'Escenas',
    file: 'Archivos',
    newName: 'Nombre nuevo',
    inProse: 'Cambiarlo también en lo que se cuenta y se dice',
    rename: 'Cambiar el nombre',
    renamed: '«{0}» ahora se llama «{1}» en todo el guion.',
    taken: 'Ya hay un «{0}» en tu cuento. Elige otro nombre.',
    unusable: 'El guion no entendería el nombre «{0}». Prueba uno más corto y sin signos.',
    nothing: 'Tu cuento aún no tiene escenas, personajes ni archivos.',
  },
  en: {
    title: 'Change a name',
    subject: 'What do you want to rename?',
    actor: 'Characters',
    scene: 'Scenes',
    file: 'Files',
    newName: 'New name',
    inProse: 'Also change it in what is told and said',
    rename: 'Change the name',
    renamed: '“{0}” is now “{1}” all through the guion.',
    taken: 'Your story already has a “{0}”. Choose another name.',
    unusable: 'The guion would not understand the name “{0}”. Try a shorter one, without marks.',
    nothing: 'Your story has no scenes, characters or files yet.',
  },
});
