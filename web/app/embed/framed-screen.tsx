// The service worker leaves out each `framed-` file: see build/pwa.ts.
import type { JSX } from 'preact';
import { EMBED_TEXT as TEXT } from '#text/embed.ts';
import { LinkScreen } from '../../features/friends/link/LinkScreen.tsx';
import { linkTo } from '../../lib/addresses.ts';
import { isCutOff } from '../../lib/embedded.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { NotFound } from '../../ui/NotFound.tsx';

/** All that a frame can show besides a built-in daily. */
export function LaterScreen({ name, path }: ScreenProps & { name: string }): JSX.Element {
  const link = { href: linkTo(location.hash), name: TEXT.open };
  if (isCutOff()) return <NotFound message={TEXT.cutOff} link={link} />;
  if (name === 'c') return <LinkScreen path={path} />;
  return name === 'daily' ? <NotFound /> : <NotFound message={TEXT.notHere} link={link} />;
}
