import { defineWords } from '../words/define.js';

export const words = defineWords({
  es: {
    name: '¿Cómo se llama?',
    taken: '«{0}» ya tiene un dibujo tuyo. Elige otro nombre.',
    addToScene: 'Añadir a la escena',
    changeLook: 'Cambiar el dibujo',
    moods: 'Ánimo',
    howFeels: '¿Cómo se siente {0}?',
    colours: 'Colores y peinado',
    skin: 'Piel',
    hair: 'Pelo',
    hairstyle: 'Peinado',
    clothes: 'Ropa',
    fur: 'Color',
  },
  en: {
    name: 'What is its name?',
    taken: '“{0}” already has a picture of yours. Choose another name.',
    addToScene: 'Add to the scene',
    changeLook: 'Change the drawing',
    moods: 'Mood',
    howFeels: 'How does {0} feel?',
    colours: 'Colours and hair',
    skin: 'Skin',
    hair: 'Hair',
    hairstyle: 'Hairstyle',
    clothes: 'Clothes',
    fur: 'Colour',
  },
});
