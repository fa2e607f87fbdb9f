import type { JSX } from 'preact';
import type { Message } from '../../../shared/results/message.ts';

export function SharedResult(_: { message: Message }): JSX.Element | null {
  return null;
}
