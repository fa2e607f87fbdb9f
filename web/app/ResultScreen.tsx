import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { RESULT_FAULTS } from '#text/results.ts';
import { readMessage } from '../../shared/results/message.ts';
import type { ScreenProps } from '../lib/route.ts';
import { lazy } from '../ui/lazy.tsx';
import { NotFound } from '../ui/NotFound.tsx';

const HandedIn = lazy(async () => (await import('../features/friends/class/HandedIn.tsx')).HandedIn);
const SharedResult = lazy(async () => (await import('../features/family/SharedResult.tsx')).SharedResult);

/** Results have one kind of link. A round's go to the class's grid, and the rest to the family's table. */
export function ResultScreen({ path: [text = ''] }: ScreenProps): JSX.Element {
  const [message] = useState(() => readMessage(text));
  if (typeof message === 'string') return <NotFound message={RESULT_FAULTS[message]} />;
  return message.about.kind === 'round' ? <HandedIn message={message} /> : <SharedResult message={message} />;
}
