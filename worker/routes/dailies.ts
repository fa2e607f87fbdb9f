import type { Dailies } from '../../shared/api.ts';
import { addDays, daysBetween } from '../../shared/calendar.ts';
import { DAYS_A_REPLY } from '../../shared/days-a-reply.ts';
import { hasWords } from '../../shared/game/language.ts';
import { everySeriesIn, FIRST_DAILY } from '../../shared/series.ts';
import { refused } from '../failure.ts';
import type { Handlers } from '../handler.ts';
import { dailyFor, lastOpenDate } from '../schedule.ts';

export const dailies = {
  // Losing each of these games would tell as much.
  '/api/dailies': async ({ from, language, boards }, config) => {
    if (!hasWords({ language })) throw refused({ code: 'no-words' });
    const first = daysBetween(FIRST_DAILY, from) > 0 ? from : FIRST_DAILY;
    const days = Math.min(DAYS_A_REPLY, daysBetween(first, lastOpenDate(config)) + 1);

    const asked = everySeriesIn(language).filter(
      ({ rules }) => !rules.boards || `${rules.boards}` === boards,
    );
    const body: Dailies = { dailies: [] };
    for (let day = 0; day < days; day++) {
      const date = addDays(first, day);
      for (const series of asked)
        body.dailies.push({ date, ...series.rules, ...(await dailyFor(config, series, date)) });
    }
    return body;
  },
} satisfies Partial<Handlers>;
