// Pictures that are put together from others, in the app's own colours and type.
import type { PageText } from '../../web/build/pages.ts';
import { photograph, type Screen, type Studio } from './games.ts';

const img = (picture: Buffer): string => `<img src="data:image/png;base64,${picture.toString('base64')}">`;

async function compose({ browser }: Studio, screen: Screen, markup: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: screen, deviceScaleFactor: screen.scale });
  await page.setContent(`<!doctype html>
    <style>
      * { box-sizing: border-box; margin: 0 }
      body { display: flex; align-items: center; height: 100vh; color: var(--ink); font-family: var(--serif) }
    </style>
    ${markup}`);
  await page.addStyleTag({ path: 'web/ui/theme.css' });
  return photograph(page);
}

/** What a chat app shows under a link. */
export const card = (studio: Studio, { line, promise }: PageText['card'], board: Buffer): Promise<Buffer> =>
  compose(
    studio,
    { width: 1200, height: 630, scale: 1 },
    `<style>
      body { justify-content: space-between; padding: 0 56px 0 72px; background: var(--paper) }
      div { width: 570px }
      h1 { border-bottom: 7px double var(--edge); font-size: 112px; letter-spacing: -0.02em; white-space: nowrap }
      h1 span { color: var(--blue) }
      p { margin-top: 28px; font-size: 44px; font-style: italic; line-height: 1.2 }
      p + p { color: var(--faint); font: 500 26px var(--sans) }
      img { width: 460px }
    </style>
    <div>
      <h1>Last Word<span>.</span></h1>
      <p>${line}</p>
      <p>${promise}</p>
    </div>
    ${img(board)}`,
  );

/** Phones side by side, for the README. */
export const lineUp = (studio: Studio, phones: Buffer[]): Promise<Buffer> =>
  compose(
    studio,
    { width: 35 + 355 * phones.length, height: 720, scale: 1.5 },
    `<style>
      body { justify-content: space-evenly; background: var(--shade) }
      img { height: 640px; border: 1px solid var(--edge); border-radius: 18px }
    </style>
    ${phones.map(img).join('')}`,
  );
