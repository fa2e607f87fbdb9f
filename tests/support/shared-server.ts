import { startServer } from './server.ts';

/** The worker keeps no state, so one server does for every browser test. A test that stops a server starts its own. */
export async function setup(project) {
  const server = await startServer();
  project.provide('serverUrl', server.url);
  return server.stop;
}
