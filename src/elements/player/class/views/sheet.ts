// The class's dialog: its tabs and the teacher's buttons.
import { html, nothing } from 'lit';
import { durationText } from '../../../../i18n/duration.js';
import type { TeacherView } from '../../../../online/class-protocol.js';
import { AGAIN, CLOSE, icon, PLAY } from '../../../icons.js';
import { button } from '../../views/buttons.js';
import { tool } from '../../views/tool.js';
import { LOCK } from '../icons.js';
import type { ClassContext, SheetState } from './context.js';
import { lobbyView } from './lobby.js';
import { resultsView } from './results.js';

const PROBLEMS = ['too-many-requests', 'server-full', 'unknown-room'] as const;

const close = ({ player }: ClassContext): void => player.store.update({ sheet: undefined });

function tabsView({ word, sheet, requests }: ClassContext): unknown {
  const tabView = (tab: SheetState['tab']): unknown =>
    html`<button aria-pressed=${tab === sheet.tab} @click=${() => requests.showSheet(tab)}>
      ${word(`${tab}Tab`)}
    </button>`;
  return html`<div class="class-tabs">${tabView('class')}${tabView('answers')}</div>`;
}

function waitingView({ player, word, seat, requests }: ClassContext): unknown {
  if (seat.isRetrying) {
    return html`<div class="class-wait">
      <p role="status">${word('awayNote')}</p>
      <button @click=${requests.end}>${word('leave')}</button>
    </div>`;
  }
  if (seat.isEntering) return html`<div class="class-wait"><p role="status">${word('opening')}</p></div>`;
  const problem = PROBLEMS.find((code) => code === seat.problem) ?? 'offline';
  return html`<div class="class-wait">
    <p role="alert">${word(problem)}</p>
    ${button(AGAIN, player.host.word('retry'), requests.open, 'primary')}
  </div>`;
}

function confirmationView(context: ClassContext, question: string, yes: string, act: () => unknown): unknown {
  const { word, sheet, guard, requests } = context;
  return html`<div class="class-foot is-asking" role="group" aria-labelledby="class-question">
    <p id="class-question">${question}</p>
    <button aria-disabled=${guard.isUp} @click=${() => guard.isUp || act()}>${yes}</button>
    <button class="primary" data-focus @click=${() => requests.showSheet(sheet.tab)}>
      ${word('cancel')}
    </button>
  </div>`;
}

function footView(context: ClassContext, { pupils, isLocked, idleSeconds }: TeacherView): unknown {
  const { player, word, seat, sheet, requests } = context;
  if (sheet.confirming === 'end')
    return confirmationView(
      context,
      word(seat.isOnline ? 'endQuestion' : 'endAway'),
      word('endYes'),
      requests.end,
    );
  const pupil = pupils.find(({ id }) => id === sheet.confirming);
  if (pupil && seat.isOnline) {
    return confirmationView(context, word('removeQuestion', pupil.name), word('removeYes'), () => {
      void seat.send({ type: 'remove', pupil: pupil.id });
      requests.showSheet('class');
    });
  }
  const read = (): void => {
    close(context);
    player.host.play();
  };
  const lockLabel = word(isLocked ? 'unlock' : 'lock');
  return html`<div class="class-foot">
    <p class="class-note" role="status">
      ${seat.isOnline ? word('expiry', durationText(idleSeconds, player.host.language)) : word('awayNote')}
    </p>
    <button class="class-end" @click=${() => requests.showSheet(sheet.tab, 'end')}>${word('end')}</button>
    <button
      class="class-lock ${isLocked ? 'is-locked' : ''}"
      title=${lockLabel}
      aria-label=${lockLabel}
      aria-disabled=${!seat.isOnline}
      @click=${() => seat.send({ type: 'lock', isLocked: !isLocked })}
    >
      ${icon(LOCK)}<span>${lockLabel}</span>
    </button>
    <button class="primary" part="button primary" data-focus @click=${read}>
      ${icon(PLAY)}${word('read')}
    </button>
  </div>`;
}

export function sheetView(context: ClassContext): unknown {
  const { player, word, seat, sheet } = context;
  const view = seat.link?.view;
  const tabView = sheet.tab === 'class' ? lobbyView : resultsView;
  return html`<div class="class-sheet">
    <div class="class-head">
      <h2 class=${view ? 'has-tabs' : ''}>${word('readInClass')}</h2>
      ${view ? tabsView(context) : nothing} ${tool(CLOSE, player.host.word('close'), () => close(context))}
    </div>
    ${view ? [tabView(context, view), footView(context, view)] : waitingView(context)}
  </div>`;
}
