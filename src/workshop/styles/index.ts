import { theme } from '../../elements/theme.js';
import { colourStyles } from './colours.js';
import { editorStyles } from './editor.js';
import { fileStyles } from './files.js';
import { frameStyles } from './frame.js';
import { homeStyles } from './home.js';
import { mapStyles } from './map.js';
import { overlayStyles } from './overlays.js';
import { stageStyles } from './stage.js';
import { storyStyles } from './story.js';

export const STYLES = [
  theme,
  colourStyles,
  frameStyles,
  overlayStyles,
  homeStyles,
  storyStyles,
  editorStyles,
  stageStyles,
  mapStyles,
  fileStyles,
];
