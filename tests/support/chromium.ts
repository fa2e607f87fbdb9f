import { execFileSync, execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** The same engine without the browser around it. It runs a test in half the CPU time. */
const SHELL = 'chromium-headless-shell';

function onPath(names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  return CHROME_PATH || onPath(NAMES) || [chromium.executablePath()].find(existsSync);
}

const canUseApt = () => process.getuid?.() === 0 && onPath(['apt-get']);

function aptInstall(packages: string) {
  console.log(`Installing Debian's ${packages}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages}`, { stdio: 'inherit', env });
}

/** The path of a Chrome or Chromium, which is installed first if there is none. */
export function ensureChromium() {
  if (findChromium()) return findChromium();
  if (canUseApt()) aptInstall(`chromium ${SHELL} fonts-liberation`);
  else {
    console.log("No Chrome or Chromium found: installing Playwright's own.");
    execFileSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    });
  }
  return findChromium();
}

/** Runs once before all tests, so that two of them never install at the same time. */
export function setup() {
  if (ensureChromium() === '/usr/bin/chromium' && canUseApt() && !onPath([SHELL])) aptInstall(SHELL);
}

const launch = (executablePath: string | undefined) =>
  chromium.launch({ executablePath, args: ['--disable-quic'] });

/** The whole browser, as players have it. */
export const launchChromium = () => launch(ensureChromium());

export const launchForTests = () => launch(process.env.CHROME_PATH || onPath([SHELL]) || ensureChromium());
