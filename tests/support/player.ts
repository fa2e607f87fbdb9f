// What a player does and sees in a browser.
import { eventually } from './browser.ts';

export const untilStatus = (page, status) => page.waitForSelector(`[data-status="${status}"]`);

export const untilRemaining = (page, count) => page.waitForSelector(`[data-remaining="${count}"]`);

/** Waits for the game's live region to say something. */
export const untilSaid = (page, text) =>
  eventually(() => page.locator('.status').textContent()).toContain(text);

/** Each marked row, as its letters and signs. */
export const rowsOf = (page) => page.locator('.row:has([data-mark])').allTextContents();

export async function enterWord(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

/** By the keyboard at the end, so that a test's next click is not taken for half of a double tap. */
export async function giveUp(page) {
  await page.getByRole('button', { name: 'Give up' }).click();
  await page.getByRole('button', { name: 'Yes, give up' }).press('Enter');
  await untilStatus(page, 'lost');
}

/** Every record of an IndexedDB store. */
export const stored = (page, store = 'games') =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('last-word');
        // A look must not create the database before the app does.
        opening.onupgradeneeded = () => resolve([]) ?? opening.transaction.abort();
        opening.onsuccess = ({ target: { result: db } }) => {
          // The app makes a new database in two steps, and this may come between them.
          if (!db.objectStoreNames.contains(name)) resolve([]);
          else
            db.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) =>
              resolve(target.result);
          db.close();
        };
      }),
    store,
  );

/** The secret of the game in a slot, once it is dealt. A sealed one is found by giving up a copy of the token. */
export async function secretIn(page, server, slot) {
  const stateIn = async () => (await stored(page)).find((saved) => saved.slot === slot)?.state;
  await page.waitForSelector('[data-status]');
  await eventually(stateIn).toBeDefined();
  const { secret, token } = await stateIn();
  return secret ?? (await server.post('/api/moves', { token, move: { giveUp: true } })).body.game.answer;
}

/** A daily's answer, found by giving it up at the worker. */
export async function dailyAnswer(server, mode, date) {
  const { token } = (await server.post('/api/games', { mode, date })).body;
  return (await server.post('/api/moves', { token, move: { giveUp: true } })).body.game.answer;
}

/** Opens a game whose secret the test chose, refereed by the worker. */
export async function openChosen(app, deal, options) {
  const page = await (await app.profile(options)).newPage();
  await page.route('**/api/games', (route) => route.continue({ postData: deal }));
  await page.goto(`/#/${deal.mode}`);
  await eventually(
    async () => (await page.waitForSelector('[data-status]')) && (await stored(page))[0]?.state,
  ).toBeDefined();
  return page;
}

/** Goes by way of Today to the page or game at an address, such as `classic`. */
export async function goByToday(page, address) {
  await page.getByRole('link', { name: 'Today', exact: true }).press('Enter');
  await page.locator(`.today a[href="#/${address}"]`).last().press('Enter');
}
