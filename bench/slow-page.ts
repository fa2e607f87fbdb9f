// A phone with a slow CPU, and what the benchmarks of the app share.
export const SLOWDOWN = 4;

/** BENCH_SHORT=1 takes fewer samples, and only the hardest cases, to go through every language in minutes. */
export const IS_SHORT = Boolean(process.env.BENCH_SHORT);

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

export const ms = (time) => `${time < 20 ? time.toFixed(1) : Math.round(time).toLocaleString('en')} ms`;

export const newPhone = (browser, baseURL, options = {}) =>
  browser.newContext({ baseURL, viewport: { width: 390, height: 844 }, ...options });

/** `network` is a latency in ms and a speed in kbit/s. */
export async function slowPage(context, network) {
  const page = await context.newPage();
  // A new window starts renderers for the browser's own toolbar, which would compete for the cores.
  await page.waitForTimeout(1200);
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  if (network) {
    const bytes = (network.kbps * 1000) / 8;
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: network.latency,
      downloadThroughput: bytes,
      uploadThroughput: bytes,
    });
  }
  return page;
}

export async function repeat(runs, work) {
  const results = [];
  while (results.length < runs) results.push(await work());
  return results;
}
