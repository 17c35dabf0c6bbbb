// What can be told only once the whole guion is read.
import type { Parser, Source } from '../../../model/parser.js';
import { findItem, OPEN } from '../../bag/declarations.js';
import { catalogueOf } from '../../bag/model.js';
import { declarationsOf } from '../model.js';
import { hasLid } from '../world.js';

const ADJECTIVE = /^(fij|cerrad|abiert|encendid)[oa]s?$/;
const ATTRIBUTES = 'fijo contenedor cerrado comida bebida luz texto escrito llave'.split(' ');

function checkAttributes(parser: Parser): void {
  for (const item of catalogueOf(parser).items.values()) {
    const { source, flags, texts, references, article, name } = item;
    parser.source = source;
    // Another language may give the thing another gender.
    if (article) parser.text(`${article} ${name}`);
    const key = references.get('llave');
    if (key) findItem(key, parser);
    if ((item.openImage && !hasLid(item)) || [...references.keys()].some((word) => OPEN.test(word)))
      parser.report('bad-arguments.open-picture');
    for (const word of [...flags, ...texts.keys(), ...references.keys()])
      if (!ATTRIBUTES.includes(word) && !ADJECTIVE.test(word))
        parser.report('bad-arguments.attribute', [word], () => ATTRIBUTES);
  }
}

export function checkPlaces(parser: Parser): void {
  const report = (reason: string, at?: Source): unknown => at && parser.report(reason, [], undefined, at);
  checkAttributes(parser);
  for (const [scene, { exits, reactions, explores }] of declarationsOf(parser).places)
    if (scene && !explores.length) report('unreachable-line.unexplored', (exits[0] ?? reactions[0])?.source);
  if (!parser.sources.some(({ directive }) => directive === 'explorar'))
    report(
      'bad-directive.volver',
      parser.sources.find(({ directive }) => directive === 'volver'),
    );
}
