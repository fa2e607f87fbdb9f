const PATH = /^(?:[\w/=.~-]*[\w=-])?/;

/** What follows `#/` in the link that a message holds to the app at this host. */
export function findLink(message: string, host: string): string | undefined {
  // Mail services wrap a link in one of their own, and encode it.
  const text = message.replace(/%(23|2f|3a)/gi, decodeURIComponent);
  for (const word of text.split(/\s/)) {
    const [before = '', after] = word.split('#/');
    // A friend may know the same server by another name, so a challenge or a result is tried whatever its host.
    if (after && (before.includes(host) || /^[cr]\//.test(after))) return PATH.exec(after)?.[0];
  }
  return text.includes(host) ? '' : undefined;
}
