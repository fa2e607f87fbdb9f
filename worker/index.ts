import { Hono } from 'hono/tiny';
import { CONTRACT, type Path, type Route } from './contract.ts';
import { configOf, type Env } from './env.ts';
import { Failure } from './failure.ts';
import type { Handlers } from './handler.ts';
import { readJson, reply } from './http.ts';
import { limitRate } from './rate-limit.ts';
import { dailies } from './routes/dailies.ts';
import { games } from './routes/games.ts';
import { links } from './routes/links.ts';
import { validated } from './validation.ts';
import { warmUp } from './warm-up.ts';

const HANDLERS: Handlers = { ...games, ...dailies, ...links };

const app = new Hono<{ Bindings: Env }>();

// One handler a route and no middleware, which lets Hono call it directly.
for (const [path, { method, request }] of Object.entries<Route>(CONTRACT)) {
  const handle = HANDLERS[path as Path];
  app.on(method, path, async (c) => {
    if (c.env.RATE_LIMIT) await limitRate(c.env.RATE_LIMIT, c.req.raw);
    const config = configOf(c.env);
    const input = method === 'GET' ? c.req.query() : await readJson(c);
    return reply(await handle(validated(request, input) as never, config));
  });
}

app.notFound(({ req }) => {
  const route: Route | undefined = CONTRACT[req.path as Path];
  if (!route) return render(new Failure('not-found', 'There is nothing here.'));
  const allow = route.method === 'GET' ? 'GET, HEAD' : route.method;
  return render(new Failure('wrong-method', `Use ${route.method} here.`, { allow }));
});

app.onError((error, { req }) => {
  if (error instanceof Failure) return render(error, req.header('prefer')?.includes('parameters'));
  // The message may quote a request, so only the place is logged.
  console.error(error.name, error.stack?.replace(String(error), ''));
  return render(new Failure('internal', 'Something went wrong on the server.'));
});

function render({ code, message, parameters, status, headers }: Failure, isDetailed = false): Response {
  const response = reply({ error: { code, message, ...(isDetailed && { parameters }) } }, status);
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
  return response;
}

await warmUp();

export default app;
