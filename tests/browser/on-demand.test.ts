import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ON_DEMAND } from '../../web/lib/packs.ts';
import { eventually, untilInstalled, useApp } from '../support/browser.ts';
import { startServer } from '../support/server.ts';

const app = useApp();

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

test('WebAssembly may run, and is kept from its first use until another edition comes', async () => {
  const dist = mkdtempSync(join(tmpdir(), 'last-word-'));
  onTestFinished(() => rmSync(dist, { recursive: true }));
  cpSync('dist', dist, { recursive: true });
  mkdirSync(join(dist, 'web', ON_DEMAND), { recursive: true });
  const [first, second] = ['AAAAAAAA', 'BB-BBBBB'].map((hash) => `/${ON_DEMAND}/reader-${hash}.wasm`);
  for (const file of [first, second]) writeFileSync(join(dist, 'web', file), EMPTY_MODULE);
  const server = await startServer({ dist });

  const page = await app.visit(server.url, { serviceWorkers: 'allow' });
  const runs = (file) =>
    page.evaluate((url) => WebAssembly.instantiateStreaming(fetch(url)).then(Boolean), file);
  const kept = () =>
    page.evaluate(async () =>
      (await (await caches.open('last-word.on-demand')).keys()).map(({ url }) => new URL(url).pathname),
    );
  try {
    await untilInstalled(page);
    expect(await kept()).toEqual([]);
    for (const file of [first, second]) {
      expect(await runs(file)).toBe(true);
      await eventually(kept).toEqual([file]);
    }
  } finally {
    await server.stop();
  }
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  expect(await runs(second)).toBe(true);
});
