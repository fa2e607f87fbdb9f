import type { JSX } from 'preact';
import { NotFound } from '../../ui/NotFound.tsx';
import { LISTS_TEXT } from './text.ts';

export function DeadEnd({ message }: { message: string }): JSX.Element {
  return <NotFound message={message} link={{ href: '#/lists', name: LISTS_TEXT.title }} />;
}
