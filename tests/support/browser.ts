import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launchForTests } from './chromium.ts';
import { clientOf } from './server.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const PHONE = { width: 390, height: 844 };

/** Polls until the value matches: `await eventually(() => page.title()).toBe('…')`. */
export const eventually = (read) => expect.poll(read, { timeout: 15_000, interval: 25 });

/**
 * The run's server, and a browser for one test file. Each `visit` is a new profile, closed after the test.
 * An uncaught error or a breach of the Content-Security-Policy on any page fails the test.
 */
export function useApp() {
  let contexts = [];
  let faults = [];
  const app = {
    server: clientOf(inject('serverUrl')),
    browser: undefined,

    /** `settings` are saved before the first load. The rest is for Playwright's `newContext`. */
    async profile({ settings, ...options } = {}) {
      const context = await app.browser.newContext({
        baseURL: app.server.url,
        viewport: PHONE,
        serviceWorkers: 'block',
        reducedMotion: 'reduce',
        ...options,
      });
      context.setDefaultTimeout(15_000);
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on(
        'console',
        (line) => line.text().includes('Content Security Policy') && faults.push(line.text()),
      );
      await context.addInitScript(spaceTaps);
      if (settings) {
        await context.addInitScript((json) => {
          if (location.host && !localStorage.getItem('last-word.settings.1'))
            localStorage.setItem('last-word.settings.1', json);
        }, JSON.stringify(settings));
      }
      contexts.push(context);
      return context;
    },

    async visit(path = '/', options = {}) {
      const page = await (await app.profile(options)).newPage();
      await page.goto(path);
      return page;
    },
  };

  beforeAll(async () => {
    app.browser = await launchForTests();
  });
  afterEach(async () => {
    await Promise.all(contexts.map((context) => context.close()));
    const found = faults;
    [contexts, faults] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(() => app.browser?.close());
  return app;
}

/**
 * Runs in the page. A test taps faster than a person can, so on a quick machine two deliberate taps would be taken
 * for a double tap. They count as far apart, until `hurry`.
 */
function spaceTaps() {
  const postpone = (tap) => window.isHurried || Object.defineProperty(tap, 'timeStamp', { value: Infinity });
  addEventListener('pointerdown', postpone, true);
}

export const hurry = (page) => page.evaluate('window.isHurried = true');

/** Waits until the service worker holds everything and controls the page. */
export const untilInstalled = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        if (navigator.serviceWorker.controller) resolve();
        navigator.serviceWorker.addEventListener('controllerchange', () => resolve());
      }),
  );

/** What axe finds on the page as it is, by WCAG 2.2 AA and its own best practices. */
export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // Every rule runs. Describing each element that passed, and sending that here, would take longer than they do.
  const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
  const found = await page.evaluate(async (options) => (await axe.run(options)).violations, options);
  return found.map(
    ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary).join('\n')}`,
  );
}
