// Miniflare is a development tool: it obeys `MF-` headers, has controls under /cdn-cgi/ and opens a second
// port on whatever address it is given. So it stays on loopback, and only plain requests are passed to it.
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestOptions,
  request,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream/promises';

const PASSED_HEADERS = ['accept', 'accept-encoding', 'content-type', 'if-none-match', 'prefer'];
/** More than the worker accepts, so it still refuses a longer body, which need not be held in memory. */
const PASSED_BYTES = 512 * 1024;

export interface Gate {
  port: number;
  close(): void;
}

export async function openGate(inner: () => Promise<URL>, host: string, port: number): Promise<Gate> {
  const server = createServer((incoming, outgoing) => {
    inner()
      .then((url) => forward(url, incoming, outgoing))
      .catch(() => outgoing.destroy());
  });
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}

async function forward(inner: URL, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const { method, url = '' } = incoming;
  const target = url.startsWith('/') ? new URL(inner.origin + url) : undefined;
  if (!target || target.pathname.startsWith('/cdn-cgi/')) return void outgoing.writeHead(404).end();

  const body = await readStart(incoming);
  const passed = Object.entries(incoming.headers).filter(([name]) => PASSED_HEADERS.includes(name));
  const headers = { ...Object.fromEntries(passed), 'content-length': body.length };
  const reply = await ask(target, { method, headers }, body);
  await pipeline(reply, outgoing.writeHead(reply.statusCode as number, reply.headers));
}

async function ask(target: URL, options: RequestOptions, body: Buffer): Promise<IncomingMessage> {
  const sent = request(target, options).end(body);
  try {
    return await new Promise((resolve, reject) => sent.on('response', resolve).on('error', reject));
  } catch (error) {
    // workerd closes a connection unannounced when it is idle or has left a body unread. Retries are safe.
    if (sent.reusedSocket) return ask(target, options, body);
    throw error;
  }
}

async function readStart(incoming: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming) {
    if (size < PASSED_BYTES) chunks.push(chunk);
    size += chunk.length;
  }
  return Buffer.concat(chunks, Math.min(size, PASSED_BYTES));
}
