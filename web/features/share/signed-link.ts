import { addDays } from '../../../shared/calendar.ts';
import { DAYS_BACK, type Message } from '../../../shared/results/layout.ts';
import { resultOf } from '../../../shared/results/seal.ts';
import { writeWeek } from '../../../shared/results/week.ts';
import { upTo } from '../../../shared/solver/lists.ts';
import { linkTo } from '../../lib/addresses.ts';
import { type Played, playedOn } from '../../table/my-results.ts';

/** What a chat shows without folding it away. */
const SHORT_LINK = 200;

/** Reads what goes with a game, and gives a function that writes the link at once, as a name is typed. */
export async function prepareLink(played: Played): Promise<(sender: Message['sender']) => string> {
  const { about, date } = played;
  const before = date ? upTo(DAYS_BACK).map((day) => playedOn(about.id, addDays(date, day - DAYS_BACK))) : [];
  const games = [...(await Promise.all(before)).flat(), played];
  const start = linkTo('#/r/');
  return (sender) => {
    const results = games.map(({ game, ...whose }) => resultOf(game, { ...whose, sender: sender.id }));
    return start + writeWeek({ sender, about, results }, SHORT_LINK - start.length);
  };
}
