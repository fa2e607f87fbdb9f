import type { JSX } from 'preact';
import { FRIENDS_TEXT, ROUND_TEXT } from '#text/friends.ts';
import { type Made, madeLinks } from '../../../storage/made-links.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { useAsync } from '../../../ui/use-async.ts';

/** A screen about a link that was made on this device. */
export function WithMade({ id, draw }: { id: string; draw(made: Made): JSX.Element }): JSX.Element | null {
  const { done, value: made } = useAsync(() => madeLinks.find(id));
  if (!done) return null;
  if (made) return draw(made);
  return <NotFound message={ROUND_TEXT.notHere} link={{ href: '#/friends', name: FRIENDS_TEXT.title }} />;
}
