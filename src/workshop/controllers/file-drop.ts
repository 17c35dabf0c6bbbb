import { takeFiles } from '../opening/take-files.js';
import { Controller } from './controller.js';

/** Takes the files that are dropped anywhere on the workshop. A tool's own drop area stops the event. */
export class FileDrop extends Controller {
  protected override connected(signal: AbortSignal): void {
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      this.host.addEventListener(type, (event) => this.#drag(event), { signal });
  }

  #drag(event: DragEvent): void {
    const { store } = this;
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const isDropping = event.type === 'dragover';
    if (isDropping !== store.state.isDropping) store.update({ isDropping });
    if (event.type === 'drop') void takeFiles(store, [...event.dataTransfer.files]);
  }
}
