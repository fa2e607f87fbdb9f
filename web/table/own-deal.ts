import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import type { Deal } from '../../shared/referee/requests.ts';
import { ownDailies } from '../storage/own-dailies.ts';
import type { Referee } from './referee.ts';

/** Deals a day of an own daily, whose deal names the link and does not hold it. */
export async function dealOwn(referee: Referee, deal: Deal): ReturnType<Referee['deal']> {
  const daily = await ownDailies.find(deal.link as string);
  if (!daily) return { code: 'no-link', message: TEXT.askForLink };
  const reply = await referee.deal({ ...deal, link: daily.link });
  // The link opened once, so it is the server that has changed.
  return 'code' in reply && reply.code === 'bad-token' ? { ...reply, message: TEXT.keysChanged } : reply;
}
