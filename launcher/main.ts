#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { loadSettings } from './keys.ts';
import { HELP, type Options, readOptions } from './options.ts';
import { serve } from './serve.ts';

/** This file runs as dist/launcher/main.js. */
const DIST = fileURLToPath(new URL('..', import.meta.url));

async function launch({ port, host, keys }: Options): Promise<void> {
  // Miniflare stops workerd and removes its files as the process exits.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));

  const bindings = loadSettings(keys);
  const server = await serve({ dist: DIST, bindings, host, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE')
      throw new Error(`Port ${port} is already in use. Choose another with --port.`);
    throw error.syscall ? new Error(`Cannot listen on ${host}, port ${port} (${error.code}).`) : error;
  });
  const urls = addressesOf(host).map((address) => `http://${address}:${server.port}`);
  console.log(`Last Word is at ${urls.join(' and ')}\nPress Ctrl+C to stop.`);
  if (server.problem) console.error(`last-word: ${server.problem}`);

  const reason = await server.lost;
  console.error(`last-word: ${reason.message}`);
  process.exit(1);
}

/** What to type in a browser. The address that means "all of them" is of no use there. */
function addressesOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses)
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

try {
  const options = readOptions();
  if (options.help) console.log(HELP);
  else await launch(options);
} catch (error) {
  console.error(`last-word: ${(error as Error).message}`);
  process.exitCode = 1;
}
