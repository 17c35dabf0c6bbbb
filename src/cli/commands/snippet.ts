import { basename } from 'node:path';
import { reachOf } from '../../authoring/reach.js';
import { snippetOf } from '../../authoring/snippet.js';
import type { Command } from '../command.js';
import { Refusal } from '../messages.js';
import { isZip, openStory } from '../open-story.js';
import { readDist } from '../package-root.js';
import { hasError, printReport, reportOn, warn } from '../report.js';
import { stderr, stdout } from '../terminal.js';
