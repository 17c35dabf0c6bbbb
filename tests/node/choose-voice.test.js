import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseVoice } from '../../src/stage/choose-voice.ts';

/** A voice that is not on the device ends in an asterisk. */
const choose = (codes, ...languages) =>
  chooseVoice(
    codes.split(' ').map((code) => ({ lang: code.replace('*', ''), localService: !code.endsWith('*') })),
    languages[0],
    languages.slice(1),
  )?.lang;

test('the voice is of the story’s region, else of the reader’s, else of a near one', () => {
  assert.equal(choose('es-ES es-US es-MX*', 'es-MX', 'es-ES'), 'es-MX');
  assert.equal(choose('es-ES es-US es-MX', 'es', 'en-US', 'es-MX'), 'es-MX');
  assert.equal(choose('es-ES es-US', 'es-AR'), 'es-US');
  assert.equal(choose('es-MX* es-ES', 'es', 'en'), 'es-ES');
  assert.equal(choose('en-US pt-BR', 'es'), undefined);
});

test('Android’s codes, with three letters or an underscore, are understood', () => {
  assert.equal(choose('eng-USA spa-ESP spa-MEX', 'es-mx'), 'spa-MEX');
  assert.equal(choose('spa-USA spa-ESP-default', 'es-ES'), 'spa-ESP-default');
  assert.equal(choose('es_ES es_MX', 'es-MX'), 'es_MX');
  assert.equal(choose('est-EST por-BRA', 'pt'), 'por-BRA');
  assert.equal(choose('est-EST ? ', 'es'), undefined);
});
