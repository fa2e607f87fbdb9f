import type { Deal } from '../../shared/referee/requests.ts';
import { changeSettings, settings } from './settings.ts';

/** For `lastDeal`. */
export function rememberDeal(deal: Deal): void {
  changeSettings({ deals: [...settings.value.deals.filter((each) => each?.mode !== deal.mode), deal] });
}
