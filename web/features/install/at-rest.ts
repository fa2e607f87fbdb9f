// Whether this tab could be reloaded now and cost the player nothing. In doubt, it could not.
import { MODE_RULES, MODES } from '../../../shared/game/modes.ts';
import { openTable } from '../../game/use-table.ts';
import { Cell } from '../../lib/cell.ts';
import { route } from '../../lib/route.ts';
import { isUntouched } from '../../storage/saved-game.ts';
import { tables } from '../../table/this-tab.ts';

/** Screens that are the same after a reload. Any other may hold a form, a round or a friend's phrase. */
const GAMES = ['', 'daily', ...MODES.filter((mode) => MODE_RULES[mode].secrets !== 'friend')];
const PAGES = ['today', 'archive', 'statistics', 'settings'];

/** A game out of sight for this long has been put down. It is in the log, and a reload brings it back. */
const PUT_DOWN_MS = 24 * 3_600_000;

export function watchRest(): Cell<boolean> {
  const atRest = new Cell(false);
  // The player may have begun before this code arrived.
  let touched = Boolean(document.querySelector('.row .typed, dialog'));
  let putDown = false;
  let putDownTimer: number | undefined;
  let unwatch: (() => void)[] = [];

  function judge(): void {
    // A game that could not be saved is in this page alone.
    if (tables.isBehind) {
      atRest.value = false;
      return;
    }
    const [screen = ''] = route.value.split('/');
    const table = openTable.value;
    const isFresh = !touched && Boolean(table?.loaded.value && isUntouched(table.saved.value));
    atRest.value = GAMES.includes(screen)
      ? isFresh || putDown
      : PAGES.includes(screen) && (!touched || document.hidden);
  }

  function touch(): void {
    touched = true;
    judge();
  }

  function arrive(): void {
    touched = false;
    watchTable();
  }

  function watchTable(): void {
    for (const stop of unwatch) stop();
    const table = openTable.value;
    unwatch = table ? [table.loaded.subscribe(judge), table.saved.subscribe(judge)] : [];
    judge();
  }

  function watchSight(): void {
    putDown = false;
    clearTimeout(putDownTimer);
    if (document.hidden) {
      putDownTimer = window.setTimeout(() => {
        putDown = true;
        judge();
      }, PUT_DOWN_MS);
    }
    judge();
  }

  // Captured, so that the tap which opens the next game counts against the last one.
  for (const type of ['keydown', 'pointerdown', 'click', 'wheel'])
    addEventListener(type, touch, { capture: true, passive: true });
  route.subscribe(arrive);
  openTable.subscribe(arrive);
  document.addEventListener('visibilitychange', watchSight);
  watchTable();
  watchSight();
  return atRest;
}
