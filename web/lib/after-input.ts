/**
 * Resolves in a later task. A browser paints the answer to a key first, so slow calls wait for this.
 * A timer would do, but is held back in a hidden tab.
 */
export function afterInput(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
