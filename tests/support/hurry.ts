// What a hurried player, or a poor connection, does to the app.
import { FIRST_DAILY } from '../../shared/series.ts';
import { eventually, hurry } from './browser.ts';
import { stored } from './player.ts';

export const WORD_DAILY = `/#/daily/guess-the-word/${FIRST_DAILY}`;
export const HANGMAN_DAILY = `/#/daily/classic/${FIRST_DAILY}`;

export const cutOff = (page) => page.route('**/api/**', (route) => route.abort());
export const reconnect = (page) => page.unroute('**/api/**');

export const untilDealt = (page) => eventually(async () => (await stored(page)).at(-1)?.state).toBeDefined();

export const pendingOf = async (page) =>
  (await stored(page)).flatMap(({ pending }) => pending.map(({ made: _, ...action }) => action));

/** Makes every write fail, as on a full device, until `makeRoom`. */
export const fillStorage = (page) =>
  page.evaluate(`window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException('Full.', 'QuotaExceededError'); }; 0`);
export const makeRoom = (page) => page.evaluate('IDBObjectStore.prototype.put = put; 0');

/** Two taps on one spot. The second comes once the first has had its effect, but is stamped 150 ms after it. */
export async function doubleTap(control, untilChanged) {
  const page = control.page();
  await hurry(page);
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp) => {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const at = { x: x + width / 2, y: y + height / 2 };
      await input.send('Input.dispatchMouseEvent', { type, timestamp, button: 'left', clickCount: 1, ...at });
    }
  };
  await tap(start);
  await untilChanged();
  await page.evaluate(`window.strays = 0; document.addEventListener('click', () => strays++)`);
  await tap(start + 0.15);
  return page.evaluate('strays');
}
