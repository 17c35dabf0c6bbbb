import { html, nothing } from 'lit';
import { icon } from '../../first-icons.js';

interface ToolOptions {
  /** A disabled button would drop the focus, so one that cannot be used only says so. */
  disabled?: boolean;
  /** Why it is disabled. A press then still reaches `onClick`, to say so. */
  reason?: string;
  pressed?: boolean;
  kind?: string;
}

/** One of the bar's buttons. */
export const tool = (
  path: string,
  label: string,
  onClick: (event: Event) => unknown,
  { disabled, reason, pressed, kind = '' }: ToolOptions = {},
): unknown =>
  html`<button
    class="tool ${kind}"
    part="control"
    title=${reason ?? label}
    aria-label=${label}
    aria-disabled=${disabled || nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${(event: Event) => (disabled && !reason) || onClick(event)}
  >
    ${icon(path)}
  </button>`;
