// Each `@ts-expect-error` fails the check if its type has decayed to `any`.
import 'cuento-personalizado';
import { parseGuion } from 'cuento-personalizado/guion';
import { infinitives } from 'cuento-personalizado/infinitivo';

const player = document.querySelector('cuento-player')!;
player.choose(0);
// @ts-expect-error An index is a number.
player.choose('0');
// @ts-expect-error The status is read-only.
player.status = 'ended';
// @ts-expect-error Internals are not published.
void player.player;

player.addEventListener('cuento-rating', ({ detail }) => detail.stars.toFixed());
document.addEventListener('cuento-end', ({ detail }) => detail.ending.trim());
// @ts-expect-error An ending has no stars.
window.addEventListener('cuento-end', ({ detail }) => detail.stars);

const { diagnostics } = await parseGuion('[a]');
diagnostics.map(({ line }) => line.toFixed());
// @ts-expect-error Verbs are text.
infinitives('Tengo hambre').map((verb) => verb.toFixed());
