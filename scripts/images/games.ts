// The games in the pictures. They are played for real, against the worker, with chosen secrets.
import type { Browser, Page } from 'playwright-core';
import type { Scene } from '../../web/build/images.ts';

export interface Studio {
  browser: Browser;
  url: string;
}

export interface Screen {
  width: number;
  height: number;
  scale: number;
}

interface Script {
  mode: string;
  language?: string;
  secret: string;
  /** Words, or single letters. */
  guesses: string[];
  theme: 'light' | 'dark';
}

export const WORD: Script = {
  mode: 'guess-the-word',
  secret: 'letter',
  guesses: ['phrase', 'travel', 'kettle', 'letter'],
  theme: 'light',
};

const HANGMAN: Script = {
  mode: 'classic',
  secret: 'treasure island',
  guesses: [...'eaohtcmrs'],
  theme: 'dark',
};

const UNFINISHED: Record<Scene, Script> = {
  word: { ...WORD, guesses: WORD.guesses.slice(0, -1) },
  hangman: HANGMAN,
};

export async function deal({ browser, url }: Studio, script: Script, screen: Screen): Promise<Page> {
  const { mode, language, secret, theme } = script;
  const page = await browser.newPage({
    viewport: screen,
    deviceScaleFactor: screen.scale,
    colorScheme: theme,
    serviceWorkers: 'block',
  });
  await page.route('**/api/games', (route) => route.continue({ postData: { mode, language, secret } }));
  await changing(page, () => page.goto(`${url}/#/${mode}`), '**/api/games');
  return page;
}

/** Does something that the worker answers, and waits until the answer is on the screen. */
async function changing(page: Page, act: () => Promise<unknown>, path: string): Promise<void> {
  const [reply] = await Promise.all([page.waitForResponse(path), act()]);
  const { game, error } = await reply.json();
  if (error) throw new Error(`The worker refused a move in the script: ${error.message}`);
  await page.waitForSelector(`[data-status="${game.status}"][data-remaining="${game.remaining}"]`);
  await page.waitForSelector('[data-look="pending"], [data-mark="pending"]', { state: 'detached' });
  if (game.status !== 'playing') await page.waitForSelector('.ending .glance[aria-busy="false"]');
}

/** Presses the key that sends a guess. */
export const send = (page: Page, key: string): Promise<void> =>
  changing(page, () => page.keyboard.press(key), '**/api/guesses');

export async function play(studio: Studio, script: Script, screen: Screen): Promise<Page> {
  const page = await deal(studio, script, screen);
  for (const guess of script.guesses) {
    if (guess.length > 1) await page.keyboard.type(guess);
    await send(page, guess.length > 1 ? 'Enter' : guess);
  }
  return page;
}

export const playScene = (studio: Studio, scene: Scene, screen: Screen): Promise<Page> =>
  play(studio, UNFINISHED[scene], screen);

export async function openToday({ browser, url }: Studio, screen: Screen): Promise<Page> {
  const page = await browser.newPage({
    viewport: screen,
    deviceScaleFactor: screen.scale,
    serviceWorkers: 'block',
  });
  await page.goto(`${url}/#/today`, { waitUntil: 'networkidle' });
  await page.waitForSelector('.today');
  return page;
}

/** Takes a picture of the page, or of a part of it, and closes it. */
export async function photograph(page: Page, part = 'body'): Promise<Buffer> {
  const picture = await page.locator(part).screenshot({ animations: 'disabled' });
  await page.close();
  return picture;
}
