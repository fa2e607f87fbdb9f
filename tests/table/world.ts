// Two tabs over one real log, with a worker and a disk that answer only when the test lets them.
import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { withMove } from '../../shared/game/game.ts';
import { inStore } from '../../web/storage/database.ts';
import { loadReader, saveGame } from '../../web/storage/log.ts';
import { newSavedGame } from '../../web/storage/saved-game.ts';
import { Unanswered } from '../../web/table/holdup.ts';
import { Tables } from '../../web/table/tables.ts';

// Node 20 has none, and no tab of another release is open here.
vi.stubGlobal('navigator', {});
// Any save that waits for the import would otherwise outlast a step.
await loadReader();
// A tab hears of the other's writes only when the test says so.
vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockImplementation(() => {});

export const storedGames = () => inStore('games', 'readonly', (games) => games.getAll());

/** The secret that a game's board stands for. Each deal of a random game has another. */
export const secretOf = ({ state }) => state?.secret ?? (state && JSON.parse(state.token).secret);

export async function newWorld(start) {
  await inStore('games', 'readwrite', (games) => games.clear());
  let serial = 0;
  let writing = 0;
  /** Replies and writes that are on their way. */
  const flights = [];
  const fly = (tab, kind) =>
    new Promise((arrive, fail) => {
      flights.push({ tab, kind, arrive, fail });
    });

  const seal = (game) => ({ token: JSON.stringify({ ...game, nonce: serial++ }), game: boardOf(game) });
  const { mode, date } = start.deal;

  function openTab() {
    const tab = {};
    // It takes any guess, so that one sent twice would show twice.
    const referee = {
      async deal() {
        await fly(tab, 'reply');
        const rules = { mode, date, source: date ? 'daily' : 'random', budget: 20 };
        return seal({ rules, secret: date ? 'zz' : `zz ${serial}`, moves: [] });
      },
      async answer({ token }, action) {
        await fly(tab, 'reply');
        const { nonce: _, ...game } = JSON.parse(token);
        return seal(withMove(game, action));
      },
    };
    async function save(...change) {
      await fly(tab, 'write');
      writing++;
      return saveGame(...change).finally(() => writing--);
    }
    tab.tables = new Tables({ referee, save, isUrgent: () => Boolean(date) });
    tab.table = tab.tables.join(newSavedGame(start));
    return tab;
  }

  const tabs = [openTab(), openTab()];
  const alive = () => flights.filter(({ tab }) => tabs.includes(tab));

  const world = {
    tabs,
    /** Lets all happen that needs no reply, write or timer. */
    async rest() {
      vi.setSystemTime(Date.now() + 1);
      for (let calm = 0; calm < 4; calm = writing ? 0 : calm + 1) await new Promise(setImmediate);
    },
    /** Ends one of the flights, by its place among them. */
    async land(place, succeeds) {
      const flight = alive()[place % alive().length];
      if (flight) flights.splice(flights.indexOf(flight), 1);
      if (succeeds) flight?.arrive();
      else flight?.fail(flight.kind === 'reply' ? new Unanswered('offline') : new Error('The disk is full.'));
      await world.rest();
    },
    /** Whatever the old tab had on its way is never heard of again. */
    restart(at) {
      tabs[at] = openTab();
    },
    /** Nothing fails any more, until there is nothing left to do. */
    async heal() {
      for (let round = 0; round < 3; round++) {
        vi.advanceTimersByTime(10_000);
        for (const { tables } of tabs) tables.refresh();
        await world.rest();
        while (alive().length > 0) await world.land(0, true);
      }
    },
  };
  return world;
}
