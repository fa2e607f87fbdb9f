import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, type BrowserContextOptions, chromium } from 'playwright-core';
import { ensureChromium } from '../tests/support/chromium.ts';

/** Works in a new profile on disk, as a player has: a private one keeps IndexedDB in memory. */
export async function onDisk<T>(
  options: BrowserContextOptions,
  work: (context: BrowserContext) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'last-word-profile-'));
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: ensureChromium(),
    serviceWorkers: 'block',
    ...options,
  });
  try {
    return await work(context);
  } finally {
    await context.close();
    rmSync(folder, { recursive: true });
  }
}
