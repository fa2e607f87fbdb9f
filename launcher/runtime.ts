// Miniflare does not notice when its workerd dies, so this watches the process's output and starts another.
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { Miniflare, type MiniflareOptions } from 'miniflare';

const MOST_DEATHS = 3;
const WITHIN_MINUTES = 10;
/** Ctrl+C reaches workerd too, and the launcher must have time to hear it. */
const PAUSE_MS = 250;

export interface Runtime {
  /** Where workerd listens. During a restart, this waits for the new one. */
  url(): Promise<URL>;
  /** Why it is gone for good, if that ever happens. */
  lost: Promise<Error>;
  stop(): Promise<void>;
}

export function startRuntime(options: MiniflareOptions): Runtime {
  let deaths: number[] = [];
  let giveUp: (reason: Error) => void;
  const lost = new Promise<Error>((resolve) => {
    giveUp = resolve;
  });

  function handleRuntimeStdio(stdout: Readable, stderr: Readable): void {
    createInterface(stdout).on('line', console.log);
    createInterface(stderr).on('line', console.error);
    // When Miniflare itself stops workerd, it cuts this stream off, which is not an end.
    stdout.on('end', () => {
      ready = ready.then(restart);
      ready.catch(giveUp);
    });
  }

  async function restart(): Promise<URL> {
    await pause(PAUSE_MS);
    const now = performance.now();
    deaths = [...deaths.filter((time) => now - time < WITHIN_MINUTES * 60_000), now];
    if (deaths.length >= MOST_DEATHS) {
      throw new Error(
        `workerd, which runs the game, has stopped ${MOST_DEATHS} times in ${WITHIN_MINUTES} minutes. Is this computer out of memory?`,
      );
    }
    console.error('last-word: workerd, which runs the game, has stopped. Starting it again.');
    await miniflare.setOptions({ ...options, handleRuntimeStdio });
    return miniflare.ready;
  }

  const miniflare = new Miniflare({ ...options, handleRuntimeStdio });
  let ready = miniflare.ready;
  return { url: () => ready, lost, stop: () => miniflare.dispose() };
}
