import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { iframeCode } from '../../web/lib/iframe-code.ts';
import { eventually, untilInstalled, useApp, violations } from '../support/browser.ts';
import { ensureChromium } from '../support/chromium.ts';
import { expectSound, MARKUP, makeLink, play, press, untilShown } from '../support/friends.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  rowsOf,
  stored,
  untilRemaining,
  untilStatus,
} from '../support/player.ts';

const app = useApp();

const DATE = '2027-01-01';
const DAILY = `#/daily/guess-the-word/${DATE}`;

/** A club's site, with a field of its own and the frame below the fold. */
const club = createServer(({ url }, reply) => {
  const code = new URLSearchParams(url.split('?')[1]).get('code');
  reply.setHeader('content-type', 'text/html');
  reply.end(`<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">
    <input autofocus><div style="height:900px"></div>${code}<div style="height:900px"></div>`);
});
beforeAll(() => once(club.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => club.close().closeAllConnections());

/** `localhost` is another site, whose frames get no storage, or one apart. `127.0.0.1` is only another origin, and shares it. */
async function host(page, path, { name = 'localhost', sandbox = '' } = {}) {
  const code = iframeCode(app.server.url + path, MARKUP).replace(
    'loading="lazy"',
    sandbox && `sandbox="${sandbox}"`,
  );
  await page.goto(`http://${name}:${club.address().port}/?${new URLSearchParams({ code })}`);
  return (await page.locator('iframe').elementHandle()).contentFrame();
}

/** A frame that is out of sight is not drawn. */
const scrollTo = (frame) =>
  frame
    .page()
    .locator('iframe')
    .evaluate((element) => element.scrollIntoView());

const NARROW = { width: 320, height: 640 };

const phone = () => app.visit('about:blank', { viewport: NARROW });

const hostState = (page) => page.evaluate(() => [document.activeElement.tagName, scrollY]);

/** Another site's frame has a process of its own, and keys go to the host until the browser has heard of its focus. */
async function clickInto(frame, selector) {
  await scrollTo(frame);
  await frame.locator(selector).click();
  await eventually(async () => (await hostState(frame.page()))[0]).toBe('IFRAME');
}

const linkFor = async (entries) =>
  (await app.server.post('/api/links', { mode: 'classic', entries: entries.map((secret) => ({ secret })) }))
    .body.link;

async function opened(page, link) {
  const [tab] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
  await tab.waitForURL(/^http/);
  return tab.url();
}

test('a daily is played on another site, which keeps its focus and its place until the visitor comes', async () => {
  // Playwright turns partitioning off, unless its list of features is overruled.
  const browser = await chromium.launch({
    executablePath: ensureChromium(),
    args: ['--disable-features=Translate'],
  });
  onTestFinished(() => browser.close());
  const page = await (await browser.newContext({ viewport: NARROW })).newPage();
  let frame = await host(page, `/embed/${DAILY}`);
  expect(await page.locator('iframe').getAttribute('title')).toBe(MARKUP);
  await untilStatus(frame, 'playing');
  await untilShown(frame, 'Click to type');
  await page.keyboard.type('club');
  expect(await page.locator('input').inputValue()).toBe('club');
  expect(await frame.locator('.row').first().textContent()).not.toMatch(/c/i);
  expect(await frame.locator('header, link[rel=manifest]').count()).toBe(0);

  // A key on the screen brings the real keyboard along.
  await clickInto(frame, '[data-key=f]');
  await enterWord(page, 'uzzy');
  await untilRemaining(frame, 4);
  expect(await violations(frame)).toEqual([]);
  expect(await frame.evaluate(() => document.querySelector('main').scrollWidth)).toBe(320);

  // Coming back to a game under way, and then to its ending, moves nothing.
  for (const status of ['playing', 'won']) {
    await page.goto('about:blank');
    frame = await host(page, `/embed/${DAILY}`);
    await untilStatus(frame, status);
    await untilShown(frame, status === 'won' ? 'Share' : 'Open in Last Word');
    expect((await rowsOf(frame))[0]).toMatch(/f/i);
    expect(await hostState(page)).toEqual(['INPUT', 0]);
    if (status === 'won') break;
    await clickInto(frame, 'h1');
    await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', DATE));
    await untilShown(frame, 'Share');
  }
  await scrollTo(frame);
  await frame.getByRole('button', { name: /^Share/ }).click();
  await untilShown(frame, `${app.server.url}/${DAILY}`);
  await page.keyboard.press('Escape');
  expect(await opened(page, frame.getByRole('link', { name: 'Open in Last Word' }))).toBe(
    `${app.server.url}/${DAILY}`,
  );
});

test('where storage is shared, the frame shows and changes nothing of the player’s, by any address', async () => {
  const page = await app.visit(`/${DAILY}`, { serviceWorkers: 'allow' });
  await untilStatus(page, 'playing');
  await giveUp(page);
  await untilInstalled(page);
  await page.evaluate(() => localStorage.setItem('last-word.settings.1', '{"language":"en","theme":"dark"}'));
  const own = async () => [
    await stored(page),
    await page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => !key.startsWith('embed.'))
        .sort(),
    ),
  ];
  await page.goto('/icon.svg');
  const before = await own();

  const frame = await host(await page.context().newPage(), `/embed/es/${DAILY}`, { name: '127.0.0.1' });
  await untilStatus(frame, 'playing');
  expect(await frame.evaluate(() => localStorage.getItem('last-word.settings.1'))).toContain('dark');
  expect(await frame.locator('html').evaluate(({ lang, dataset }) => [lang, dataset.theme])).toEqual([
    'es',
    'auto',
  ]);
  await scrollTo(frame);
  await frame.locator('[data-tool=options]').click();
  await frame.getByRole('radio').last().check();
  await eventually(() => frame.evaluate(() => localStorage.getItem('embed.last-word.settings.1'))).toContain(
    'strict',
  );

  const screens =
    'today archive statistics backup import lists settings install friends challenge round pass classic';
  for (const address of [
    ...screens.split(' '),
    'boards/4',
    `game/${before[0][0].id}`,
    `review/${before[0][0].id}`,
  ]) {
    await frame.evaluate((to) => location.replace(`#/${to}`), address);
    await frame.locator(`.dead-end a[href="${app.server.url}/es/#/${address}"]`).waitFor();
    expect(await frame.locator('h1').textContent()).toBe(
      'Esta página no se puede mostrar dentro de otro sitio.',
    );
  }
  expect(await own()).toEqual(before);
  await page.goto('/');
  await page.locator('.masthead').waitFor();
});

test('a round and a challenge are played in a sandbox with storage blocked', async () => {
  const page = await phone();
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches', 'BroadcastChannel'])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(navigator, 'serviceWorker', { get: refuse });
  });
  const sandbox = 'allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox';
  let frame = await host(page, `/embed/#/c/${await linkFor(['cat', 'owl'])}`, { sandbox });
  await frame.getByLabel('Your name').waitFor();
  expect(await hostState(page)).toEqual(['INPUT', 0]);
  await scrollTo(frame);
  await frame.getByLabel('Your name').fill('Ada');
  await press(frame, 'Start');
  for (const [word, next] of [
    ['cat', 'Next puzzle'],
    ['owl', 'See the summary'],
  ]) {
    await untilStatus(frame, 'playing');
    await page.keyboard.type(word);
    await press(frame, next);
  }
  await untilShown(frame, '2 of 2 solved');
  await untilShown(frame, 'Not saved here');
  expect(await violations(frame)).toEqual([]);

  frame = await host(page, `/embed/#/c/${await linkFor(['cat'])}`, { sandbox });
  await untilStatus(frame, 'playing');
  await scrollTo(frame);
  for (const letter of 'cat') await frame.locator(`[data-key=${letter}]`).click();
  await untilStatus(frame, 'won');
  await frame.getByRole('button', { name: /^Share/ }).waitFor();
});

test('a link out of the game opens the real site, and a frame with no origin says why it cannot play', async () => {
  const page = await phone();
  let frame = await host(page, '/embed/#/daily/none');
  await scrollTo(frame);
  expect(await opened(page, frame.locator('.dead-end a'))).toBe(`${app.server.url}/#/`);
  expect(frame.url()).toContain('/embed/#/daily/none');

  frame = await host(page, `/embed/${DAILY}`, { sandbox: 'allow-scripts' });
  expect(await frame.locator('h1').textContent()).toBe('This site does not let the game reach its server.');
});

test('only the embed may be framed', async () => {
  const headersOf = async (path) => Object.fromEntries((await fetch(app.server.url + path)).headers);
  for (const path of ['/', '/es/', '/index.html', '/?/embed/', '/icon.svg']) {
    const headers = await headersOf(path);
    expect(headers['x-frame-options'], path).toBe('DENY');
    expect(headers['content-security-policy']).toMatch(/'wasm-unsafe-eval'.*frame-ancestors 'none'$/);
    expect(headers['permissions-policy']).toBe('camera=(self), geolocation=(), microphone=()');
  }
  for (const path of ['/embed', '/embed/', '/embed/pl/']) {
    const headers = await headersOf(path);
    expect(headers['x-frame-options'], path).toBeUndefined();
    expect(headers['content-security-policy']).toMatch(/^default-src 'self'; [^,]*form-action 'none'$/);
    expect(headers['permissions-policy']).toBe('camera=(), geolocation=(), microphone=()');
  }
  expect((await fetch(`${app.server.url}/embed/..%2Findex.html`)).status).toBe(404);

  const page = await (await app.browser.newContext()).newPage();
  const frame = await host(page, '/#/statistics');
  expect(frame.url()).toBe('chrome-error://chromewebdata/');
  await page.context().close();
});

test('the code that a setter copies plays in their language, and can be selected where there is no clipboard', async () => {
  const page = await app.visit('/#/challenge/classic', {
    viewport: NARROW,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.getByLabel('Secret word').fill('cat');
  const { hash } = new URL(await makeLink(page));
  await page.goto(`/fr/${new URL(page.url()).hash}`);
  await press(page, 'Copier le code d’intégration');
  const code = await page.getByLabel('Code d’intégration').inputValue();
  expect(code).toContain(`src="${app.server.url}/embed/fr/${hash}"`);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);
  await expectSound(page);

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await press(page, 'Copier le code d’intégration');
  await eventually(() => page.evaluate(() => String(getSelection()))).toBe(code);

  await page.goto(`http://localhost:${club.address().port}/?${new URLSearchParams({ code })}`);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await page.frameLocator('iframe').locator('[lang=fr] [data-status=playing]').waitFor();
});

test('an own daily plays with no storage, leads to the real site by its whole link, and shares one day by a short one', async () => {
  const entries = [{ secret: 'cat', clue: 'It purrs' }];
  const { link } = (
    await app.server.post('/api/links', { mode: 'classic', title: 'Club', start: '2020-01-01', entries })
  ).body;
  const page = await phone();
  const frame = await host(page, `/embed/#/c/${link}`);
  const visited = await page.evaluate(() => history.length);
  await clickInto(frame, 'main a');
  await untilShown(frame, 'It purrs');
  await untilStatus(frame, 'playing');
  await page.keyboard.type('cat');
  await untilStatus(frame, 'won');
  expect(await page.evaluate(() => history.length)).toBe(visited);
  expect(await frame.locator('footer a').getAttribute('href')).toBe(`${app.server.url}/#/c/${link}`);

  await frame.getByRole('button', { name: /^Share/ }).press('Enter');
  const shared = await frame.getByText(`${app.server.url}/#/c/`).textContent();
  expect(shared.length).toBeLessThan(200);
  const friend = await app.visit(shared);
  await untilShown(friend, 'It purrs');
  await play(friend, 'cat', 'won');
});
