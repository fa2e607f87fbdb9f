import { join } from 'node:path';
import type { MiniflareOptions } from 'miniflare';
import { openGate } from './gate.ts';
import { startRuntime } from './runtime.ts';

/** What the launcher repeats of wrangler.toml, which the installed package has no wrangler to read. */
export const RUNTIME = { compatibilityDate: '2026-04-26', workerFirst: ['/api/*'] };

export interface ServeOptions {
  /** The folder that holds the built `worker/` and `web/`. */
  dist: string;
  bindings: Record<string, string>;
  host: string;
  /** 0 takes any free port. */
  port: number;
}

export interface Server {
  port: number;
  /** Why the worker refuses its settings, if it does. */
  problem: string | undefined;
  /** Why workerd cannot be kept running, if that ever happens. */
  lost: Promise<Error>;
  stop(): Promise<void>;
}

/** The built worker alone, as Miniflare wants it described. */
export function workerOptions(dist: string, bindings: Record<string, string>): MiniflareOptions {
  return {
    modules: [{ type: 'ESModule', path: join(dist, 'worker/index.js') }],
    modulesRoot: join(dist, 'worker'),
    compatibilityDate: RUNTIME.compatibilityDate,
    bindings,
    // Miniflare would otherwise download a sample of `request.cf`.
    cf: false,
  };
}

/** Runs the built worker and app in workerd. */
export async function serve({ dist, bindings, host, port }: ServeOptions): Promise<Server> {
  const runtime = startRuntime({
    ...workerOptions(dist, bindings),
    assets: {
      directory: join(dist, 'web'),
      routerConfig: { has_user_worker: true, static_routing: { user_worker: RUNTIME.workerFirst } },
    },
    port: 0,
  });
  try {
    const problem = await problemOf(await runtime.url());
    const gate = await openGate(runtime.url, host, port);
    return {
      port: gate.port,
      problem,
      lost: runtime.lost,
      stop: () => {
        gate.close();
        return runtime.stop();
      },
    };
  } catch (error) {
    await runtime.stop();
    throw error;
  }
}

/** The app would hide a 503 by playing on the device, so the operator is told at the start. */
async function problemOf(inner: URL): Promise<string | undefined> {
  const reply = await fetch(new URL('/api/dailies', inner));
  const { error } = (await reply.json()) as { error: { message: string } };
  return reply.status === 503 ? error.message : undefined;
}
