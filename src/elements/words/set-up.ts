import { html } from 'lit';
import { reloadIfCodeIsStale } from '../../files/stale-code.js';
import { listenWhileConnected } from '../page-listeners.js';
import { LocalGames } from './controllers/local-games.js';
import { MaterialsLoader } from './controllers/materials-loader.js';
import { OnlineGames } from './controllers/online-games.js';
import { ScreenFocus } from './controllers/screen-focus.js';
import { TableLink } from './controllers/table-link.js';
import type { WordsHost } from './host.js';
import { wordsOf } from './locales/index.js';
import { acceptedWords, keepAcceptedWords } from './records.js';
import { WordsStore } from './store.js';
import { styles } from './styles.js';
import { gameView } from './views/game.js';
import { landscape } from './views/landscape.js';
import { menuView } from './views/menu.js';
import type { View, WordsRequests } from './views/view.js';

export function setUp(host: WordsHost): () => unknown {
  const store = new WordsStore(() => host.requestUpdate());
  const loader = new MaterialsLoader(host, store);
  const games = new LocalGames(host, store);
  const onlineGames = new OnlineGames(host, store);
  const link = new TableLink(host, store);

  const requests: WordsRequests = {
    begin: () => games.begin(),
    showForm: () => onlineGames.showForm(),
    create: () => onlineGames.create(),
    join: () => onlineGames.join(),
    leave: () => onlineGames.leave(),
    async retry() {
      await loader.load();
      await reloadIfCodeIsStale(store.state.failure?.error);
    },
    forgetWord(word) {
      keepAcceptedWords(
        host,
        acceptedWords(host).filter((other) => other !== word),
      );
      host.requestUpdate();
    },
  };

  const online = listenWhileConnected(window, ['online'], () => store.state.failure && loader.load());
  const invited = listenWhileConnected(window, ['hashchange'], () => onlineGames.followInvitation());
  for (const controller of [loader, games, onlineGames, link, new ScreenFocus(host, store), online, invited])
    host.addController(controller);
  host.addStyles(styles);

  return () => {
    const hasServer = typeof host.server === 'string';
    const view: View = { word: wordsOf(host), state: store.state, store, requests, hasServer };
    const table = store.state.screen === 'table' && link.table;
    return html`<div class="words">
      ${landscape} ${table ? gameView(view, table) : menuView(view, acceptedWords(host))}
    </div>`;
  };
}
