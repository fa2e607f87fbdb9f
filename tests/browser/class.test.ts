import { readFileSync } from 'node:fs';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { addressOf, classOf, madeOf, openClass, paste, roundOf } from '../class/pupils.ts';
import { eventually, useApp } from '../support/browser.ts';
import { expectSound, MARKUP, play, press, scan, untilShown } from '../support/friends.ts';

const app = useApp();

const IPAD = 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) AppleWebKit/605.1.15 CriOS/120 Mobile/15E148';

const rowsOf = async (page) =>
  (await page.locator('[data-pupil]').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());

const untilTold = (page, pattern) =>
  eventually(() => page.locator('.receipts').last().innerText()).toMatch(pattern);

async function sealed(round) {
  const reply = await fetch(`${app.server.url}/api/links`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(round),
  });
  return madeOf(round, (await reply.json()).link);
}

async function join(page, made, name) {
  await page.goto(`/#/c/${made.link}`);
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Start');
}

test('a pupil hands in offline, and only the teacher sees her guesses', async () => {
  const entries = [{ secret: 'crane' }, { secret: 'hoist' }];
  const made = await sealed({ mode: 'guess-the-word', title: 'Week 3', entries });
  const pupil = await app.visit('about:blank');
  await join(pupil, made, MARKUP);
  await play(pupil, 'react\ncrane\n', 'won');
  await press(pupil, 'Next puzzle');
  await play(pupil, 'hoist\n', 'won');
  await press(pupil, 'See the summary');
  await pupil.getByRole('button', { name: 'Hand in' }).waitFor();
  await pupil.context().setOffline(true);
  await press(pupil, 'Hand in');
  const address = await scan(pupil.locator('.hand-in .qr'));
  await expectSound(pupil);

  const classmate = await app.visit(address);
  await untilShown(classmate, 'nothing was added here');
  expect(await classmate.locator('main').innerText()).not.toMatch(/crane|react|hoist/i);
  await expectSound(classmate);

  const teacher = await app.visit('about:blank', { userAgent: IPAD });
  await openClass(teacher, made);
  await teacher.goto(address);
  await untilTold(teacher, /^Added .*img.*: 2 of 2 solved/);
  await teacher.getByRole('link', { name: 'Save a copy' }).waitFor();
  expect(await teacher.locator('main').innerText()).not.toMatch(/crane|react|hoist/i);
  await teacher.reload();
  await untilTold(teacher, /already here/);
  await teacher.getByRole('link', { name: 'See the class’s results' }).click();
  await teacher.getByRole('cell', { name: 'Solved, 2 guesses' }).click();
  await eventually(() => teacher.locator('dialog .row').allTextContents()).toEqual([
    expect.stringMatching(/^r\W*e\W*a\W*c\W*t/),
    expect.stringMatching(/^c\W*r\W*a\W*n\W*e/),
  ]);
  await expectSound(teacher);
  await press(teacher, 'Close');

  // A pupil at the teacher's own device.
  await join(teacher, made, 'Ben');
  await play(teacher, 'crane\n', 'won');
  await press(teacher, 'Summary');
  await press(teacher, 'Hand in');
  await press(teacher, 'Hand in on this device');
  await untilTold(teacher, /Added Ben: 1 of 2/);
  expect(await teacher.locator('.notice').count()).toBe(0);
  await teacher.goto(`/#/class/${made.id}`);
  await press(teacher, MARKUP);
  await untilShown(teacher, 'Word 2');
  expect(await teacher.locator('main').innerHTML()).not.toMatch(/crane|hoist|class="row/i);
  await press(teacher, 'Close');
  await teacher.getByLabel('Show the words').check();
  await untilShown(teacher, 'hoist');
});

test('a pasted class is renamed, pruned, exported, printed on one page, and set again', async () => {
  const made = await sealed(roundOf(50));
  const links = classOf(made, 36).map(addressOf);
  const page = await app.visit('about:blank');
  await openClass(page, made);
  await paste(page, `${links[0]}, ${links[35]} and ${links[1].slice(0, 200)}`);
  await untilTold(page, /Added 2 pupils.\s+1 link was cut short/);
  await expectSound(page);

  await press(page, 'Amara');
  await press(page, 'Rename');
  await page.keyboard.press('End');
  await page.keyboard.type(' K\n');
  await page.getByRole('heading', { name: 'Amara K' }).waitFor();
  await press(page, 'Close');
  await press(page, 'Amara');
  await press(page, 'Remove');
  await untilShown(page, 'brings them back');
  await press(page, 'Remove');
  await eventually(() => rowsOf(page)).toEqual([expect.stringMatching(/^Amara K 50 ✓/)]);

  await paste(page, links.slice(0, 35).join('\n'));
  await untilTold(page, /Added 34 pupils.\s+1 was already here/);
  await untilShown(page, '35 pupils have handed in');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as CSV')]);
  expect(file.suggestedFilename()).toBe('Week 3 spellings.csv');
  expect(readFileSync(await file.path(), 'utf8')).toContain('\r\n"Amara K","50","50"');
  for (const format of ['A4', 'Letter'])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);

  expect((await page.locator('.hardest b').allInnerTexts()).slice(0, 2)).toEqual(['consider', 'different']);
  await page.getByRole('link', { name: 'Set a round from these' }).click();
  await untilShown(page, /10 of \d+ entries chosen/);
});

/** Runs in the page: a camera of 720 lines, before which a code is held askew and a little out of focus. */
function fakeCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const lens = canvas.getContext('2d');
  const code = document.createElement('canvas');
  window.hold = (rows) => {
    code.width = code.height = rows.length * 8;
    const pen = code.getContext('2d');
    for (const [y, row] of rows.entries())
      for (const [x, isDark] of row.entries()) {
        pen.fillStyle = isDark ? '#333' : '#ddd';
        pen.fillRect(x * 8, y * 8, 8, 8);
      }
    lens.reset();
    lens.fillStyle = '#765';
    lens.fillRect(0, 0, 1280, 720);
    lens.filter = 'blur(0.7px)';
    lens.translate(640, 360);
    lens.rotate(0.12);
    lens.drawImage(code, -290, -290, 580, 580);
    lens.filter = 'none';
  };
  // A canvas sends a frame only when it is drawn on.
  setInterval(() => lens.fillRect(300, 0, 1, 1), 200);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.failure) throw new DOMException('', window.failure);
    const stream = canvas.captureStream();
    tracks.push(...stream.getTracks());
    return stream;
  };
}

test('the camera reads one code after another, says why it cannot, and is let go', async () => {
  const [long, short] = [madeOf(roundOf(50)), madeOf(roundOf(20), '20-AQxxZZ-_1234567890ab')];
  const page = await app.visit('about:blank');
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.addInitScript(fakeCamera);
  const hold = (text) => page.evaluate((rows) => hold(rows), encode(text, { border: 4 }).data);
  const isReleased = () => page.evaluate(() => tracks.every(({ readyState }) => readyState === 'ended'));
  const [amara, ben] = classOf(long, 2).map(addressOf);
  const shortOne = addressOf(classOf(short, 1)[0]);

  await openClass(page, long);
  await page.evaluate('failure = "NotAllowedError"');
  await press(page, 'Scan codes');
  await untilShown(page, 'The camera was refused');
  await page.evaluate('failure = "NotFoundError"');
  await press(page, 'Try again');
  await untilShown(page, 'No camera was found');
  await page.evaluate('failure = undefined');
  await page.route('**/*.wasm', (route) => route.abort());
  await press(page, 'Try again');
  await untilShown(page, 'The code reader did not load');
  await eventually(isReleased).toBe(true);
  await page.unroute('**/*.wasm');

  await hold(amara);
  await press(page, 'Try again');
  await untilTold(page, /Added Amara: 50 of 50/);
  for (const [text, told] of [
    [shortOne, /another round/],
    ['https://example.org/', /not a hand-in/],
    [ben, /Added Ben: 43 of 50/],
  ]) {
    await hold(text);
    await untilTold(page, told);
  }
  await expectSound(page);
  expect(await isReleased()).toBe(false);
  await press(page, 'Done');
  await eventually(isReleased).toBe(true);
  await eventually(() => rowsOf(page)).toHaveLength(2);

  await openClass(page, short);
  await hold(shortOne);
  await press(page, 'Scan codes');
  await untilTold(page, /Added Amara: 20 of 20/);
  await page.goBack();
  await eventually(isReleased).toBe(true);
  expect([...origins]).toEqual([app.server.url]);

  // As on plain http.
  await page.evaluate('delete Navigator.prototype.mediaDevices');
  await press(page, 'Scan codes');
  await untilShown(page, 'only at an https:// address');
});
