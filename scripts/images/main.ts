// Makes every picture of the app: icons, screenshots, the link preview and the README's. Build first.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { KEY_NAMES } from '../../launcher/keys.ts';
import { serve } from '../../launcher/serve.ts';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { launchChromium } from '../../tests/support/chromium.ts';
import { FORM_FACTORS, ICONS, SCREENSHOTS } from '../../web/build/images.ts';
import { textOf } from '../../web/build/pages.ts';
import { pagePath } from '../../web/lib/page-path.ts';
import { clip } from './clip.ts';
import { openToday, photograph, play, playScene, type Studio, WORD } from './games.ts';
import { roundedIcon, squareIcon } from './icons.ts';
import { card, lineUp } from './layouts.ts';

const PUBLIC = 'web/public';

async function save(path: string, image: Sharp): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const { size } = await image.toFile(path);
  console.log(`${path}: ${size.toLocaleString('en')} bytes`);
}

const savePng = (path: string, image: Sharp): Promise<void> => save(path, image.png({ palette: true }));

async function saveIcons(): Promise<void> {
  const svg = readFileSync(`${PUBLIC}/icon.svg`);
  for (const { file, size, purpose } of ICONS)
    await savePng(`${PUBLIC}/${file}`, (purpose === 'maskable' ? squareIcon : roundedIcon)(svg, size));
  await savePng(`${PUBLIC}/apple-touch-icon.png`, squareIcon(svg, 180, 0.9));
}

async function savePlay(studio: Studio): Promise<void> {
  const phones = [await photograph(await openToday(studio, FORM_FACTORS.narrow))];
  for (const { file, scene, formFactor } of SCREENSHOTS) {
    const picture = await photograph(await playScene(studio, scene, FORM_FACTORS[formFactor]));
    if (formFactor === 'narrow') phones.push(picture);
    await savePng(`${PUBLIC}/${file}`, sharp(picture));
  }
  phones.push(await photograph(await play(studio, WORD, FORM_FACTORS.narrow)));
  await savePng('docs/screenshot.png', sharp(await lineUp(studio, phones)));
  await save('docs/play.webp', await clip(studio));
}

async function saveCards(studio: Studio): Promise<void> {
  for (const language of WORD_LANGUAGES) {
    const { card: text } = await textOf(language);
    const script = { ...WORD, language, secret: text.words.at(-1) as string, guesses: text.words };
    const board = await photograph(await play(studio, script, FORM_FACTORS.narrow), '.stage');
    const picture = await card(studio, text, await sharp(board).trim().toBuffer());
    await savePng(`${PUBLIC}${pagePath(language)}card.png`, sharp(picture));
  }
}

await saveIcons();
const browser = await launchChromium();
const server = await serve({
  dist: resolve('dist'),
  bindings: Object.fromEntries(KEY_NAMES.map((name) => [name, randomUUID()])),
  host: '127.0.0.1',
  port: 0,
});
try {
  await savePlay({ browser, url: `http://127.0.0.1:${server.port}` });
  await saveCards({ browser, url: `http://127.0.0.1:${server.port}` });
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
