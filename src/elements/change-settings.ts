import type { Settings } from '../reader/settings.js';
import { writeRecord, readRecord } from '../reader/records.js';
import type { CuentoElement } from './cuento-element.js';
import { emit } from './events.js';

/** Only what the reader chose is kept, so a site's defaults still apply to the rest. */
export function changeSettings(host: CuentoElement, change: Partial<Settings>): void {
  const { hub, records } = host;
  // What was changed where nothing may be stored would otherwise hide the change.
  const unkept = readRecord(hub.memory, 'settings') ?? {};
  for (const name in change) delete unkept[name];
  writeRecord(hub.memory, 'settings', unkept);
  writeRecord(records, 'settings', { ...readRecord(records, 'settings'), ...change });
  hub.changed();
  emit(host, 'cuento-settings-change', { settings: hub.settings });
}
