// A link is a sealed token with its length in front, as in `64-AQx…`. The length shows whether the link was cut
// short, and where it ends when something is stuck to it.
export const linkOf = (token: string): string => `${token.length}-${token}`;

/** The token of the link with which the text begins, unless that was cut short. */
export function tokenOf(text: string): string | undefined {
  const [, length, rest = ''] = /^(\d+)-([\w-]+)/.exec(text) ?? [];
  return rest.length >= Number(length) ? rest.slice(0, Number(length)) : undefined;
}

/** A link ends in its seal's tag, which no other link shares. */
export const idOfLink = (link: string): string => link.slice(-16);
