import { hasWords, type InLanguage, languageCodeOf } from '../../shared/game/language.ts';
import { Cell } from './cell.ts';
import { isEmbedded } from './embedded.ts';
import { PACK_CACHE, PACK_NEWS, type Pack, type PackNews, type Part } from './packs.ts';
import { Retry } from './retry.ts';

export const canKeep = (): boolean => import.meta.env.PROD && !isEmbedded && 'serviceWorker' in navigator;

/** How the app's own files stand, and each pack that the device wants. */
export const packs = new Cell<Partial<Record<Part, PackNews>>>({});

const retry = new Retry(fillPacks);

export async function fillPacks(): Promise<void> {
  const { active, waiting } = await navigator.serviceWorker.ready;
  // A version that is waiting needs its own files of a pack that was wanted after it was installed.
  for (const worker of [active, waiting]) worker?.postMessage({ type: 'FILL_PACKS' });
}

function hear({ data }: MessageEvent<PackNews>): void {
  packs.value = { ...packs.value, [data.pack]: data };
  // With no signal at all, the connection's return is the cue.
  if (data.hasFailed) retry.after(navigator.onLine);
}

if (!isEmbedded) new BroadcastChannel(PACK_NEWS).onmessage = hear;

/** Has it kept for play without a connection, where the browser allows that. */
export async function keepPack(pack: Pack): Promise<void> {
  if (!canKeep()) return;
  await caches.open(PACK_CACHE + pack).then(
    () => void fillPacks(),
    () => {},
  );
}

export async function keepWords(rules: InLanguage): Promise<void> {
  if (hasWords(rules)) await keepPack(`words-${languageCodeOf(rules)}`);
}
