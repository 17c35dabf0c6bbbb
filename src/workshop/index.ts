// The workshop's entry, which `loader.ts` fetches. It loads the reader's own script from beside itself.
import { CuentoWorkshop } from './cuento-workshop.js';

if (!customElements.get('cuento-workshop')) customElements.define('cuento-workshop', CuentoWorkshop);
