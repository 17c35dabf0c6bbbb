import { isHandInFile } from '../hand-ins/is-hand-in.js';
import { CHECK, GLOBE, LINK, MICROPHONE, QUESTION, SCISSORS, SMILE, TAG, UPLOAD } from '../icons.js';
import type { WorkshopStore } from '../store.js';
import type { ToolRow } from './tool.js';

/** Each tool is a folder with its own words and styles, and a row here. It is downloaded when it is first used. */
export const TOOLS: ToolRow<WorkshopStore>[] = [
  {
    label: { es: 'Ánimo', en: 'Mood' },
    icon: SMILE,
    places: ['toolbar'],
    load: () => import('../casting/mood-tool.js'),
  },
  {
    label: { es: 'Renombrar', en: 'Rename' },
    icon: TAG,
    places: ['toolbar', 'file'],
    load: () => import('../renaming/tool.js'),
  },
  {
    label: { es: 'Ayuda', en: 'Help' },
    icon: QUESTION,
    places: ['top'],
    look: 'round',
    load: () => import('../help/tool.js'),
  },
  {
    label: { es: 'Publicar', en: 'Publish' },
    icon: UPLOAD,
    places: ['top'],
    look: 'primary',
    load: () => import('../publishing/tool.js'),
  },
  {
    label: { es: 'Abrir enlaces', en: 'Open links' },
    icon: LINK,
    places: ['home'],
    takesLink: ({ hash }) => hash.startsWith('#cuento.'),
    load: () => import('../links/tool.js'),
  },
  {
    label: { es: 'Entregas', en: 'Hand-ins' },
    icon: CHECK,
    places: ['home'],
    takesFile: isHandInFile,
    takesLink: ({ hash }) => hash.startsWith('#entrega.'),
    load: () => import('../hand-ins/tool.js'),
  },
  {
    label: { es: 'Publicar una biblioteca', en: 'Publish a library' },
    icon: GLOBE,
    places: ['home'],
    load: () => import('../publishing/library-tool.js'),
  },
  {
    label: { es: 'Recortar', en: 'Cut out' },
    icon: SCISSORS,
    places: ['stage', 'files', 'picture'],
    load: () => import('../cutout/tool.js'),
  },
  {
    label: { es: 'Grabar voces', en: 'Record voices' },
    icon: MICROPHONE,
    places: ['stage', 'files'],
    load: () => import('../voices/tool.js'),
  },
];
