import type { JSX } from 'preact';
import { LISTS_TEXT } from '#text/lists.ts';
import { NotFound } from '../../ui/NotFound.tsx';

export function DeadEnd({ message }: { message: string }): JSX.Element {
  return <NotFound message={message} link={{ href: '#/lists', name: LISTS_TEXT.title }} />;
}
