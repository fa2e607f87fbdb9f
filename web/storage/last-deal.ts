import * as v from 'valibot';
import type { Mode } from '../../shared/game/modes.ts';
import { type Deal, DealSchema } from '../../shared/referee/requests.ts';
import { changeSettings, lastOptions, settings } from './settings.ts';

/** The options with which a random game of this mode was last started. */
export function lastDeal(mode: Mode): Deal {
  const deal = lastOptions(mode);
  return v.is(DealSchema, deal) ? deal : { mode };
}

export function rememberDeal(deal: Deal): void {
  changeSettings({ deals: [...settings.value.deals.filter((each) => each?.mode !== deal.mode), deal] });
}
