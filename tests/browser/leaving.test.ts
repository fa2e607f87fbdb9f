// WebKit keeps a page that is left for Back, frozen. A transaction that it has just begun then never ends, and
// the next visit waits for it.
import { expect, test } from 'vitest';
import { eventually, useApp } from '../support/browser.ts';

const app = useApp();

/** Runs in the page. Only promises are waited for, so no other work can come between. */
async function beginsTransaction(hidden) {
  const { transaction } = IDBDatabase.prototype;
  let hasBegun = false;
  IDBDatabase.prototype.transaction = function (...given) {
    hasBegun = true;
    return transaction.apply(this, given);
  };
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  for (let turn = 0; turn < 100; turn++) await Promise.resolve();
  IDBDatabase.prototype.transaction = transaction;
  return hasBegun;
}

test('storage is looked at on coming back, and not on the way out', async () => {
  const page = await app.visit('/#/today');
  await eventually(() => page.evaluate(beginsTransaction, false)).toBe(true);
  expect(await page.evaluate(beginsTransaction, true)).toBe(false);
});
