import type { JSX } from 'preact';
import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { type OwnDaily, ownDailies } from '../../storage/own-dailies.ts';
import { useStored } from '../use-stored.ts';
import { NoPuzzle } from './NoPuzzle.tsx';

interface WithDailyProps {
  id: string;
  children(daily: OwnDaily): JSX.Element;
}

/** Draws a screen of an own daily, or says what to ask for until the link is opened, in this tab or another. */
export function WithDaily({ id, children }: WithDailyProps): JSX.Element | null {
  const { done, value: daily } = useStored(() => ownDailies.find(id), [id]);
  if (!done) return null;
  return daily ? children(daily) : <NoPuzzle title={TEXT.lacksLink} line={TEXT.askForLink} />;
}
