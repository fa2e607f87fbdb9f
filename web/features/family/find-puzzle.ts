// What this device knows of the puzzle that a result names.

import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import type { Game } from '../../../shared/game/game.ts';
import { OWN_SERIES, shortIdOf } from '../../../shared/results/ids.ts';
import { numberIn } from '../../../shared/series.ts';
import { joined } from '../../game/heading.ts';
import { dayName } from '../../game/series-name.ts';
import { challengeHref, dailyHref } from '../../lib/addresses.ts';
import { isolated } from '../../lib/isolated.ts';
import { type Made, madeLinks } from '../../storage/made-links.ts';
import { findSeries } from '../../storage/own-dailies.ts';
import { CHALLENGE } from '../../storage/results.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { type Slot, slotOf } from '../../storage/slot.ts';
import { visits } from '../../storage/visits.ts';
import { findDaySlot } from '../../table/find.ts';
import { playedOf, standingIn } from '../../table/my-results.ts';
import type { Answer } from './Comparison.tsx';

/** Empty but for its title if the device lacks the puzzle. */
export interface Known {
  title: string;
  /** Where to play it. Its setter has nothing to play. */
  href?: string | undefined;
  answer?: Answer | undefined;
  mine?: SavedGame | undefined;
}

/** With storage blocked, a daily can still be played. */
const gamesIn = (slot: Slot): Promise<SavedGame[]> => standingIn(slot).catch(() => []);

function fromGame(saved: SavedGame | undefined): Pick<Known, 'answer' | 'mine'> {
  return saved?.finished ? { answer: saved.state as Game, mine: playedOf(saved) && saved } : {};
}

function answerIn({ round, anyLetters }: Made, entry: number): Answer | undefined {
  const { secret } = round.entries[entry - 1] ?? {};
  const rules = { source: 'chosen', anyLetters: anyLetters.includes(entry) || undefined } as const;
  return secret === undefined ? undefined : { secret, rules };
}

async function findDay(id: string, date: string): Promise<Known> {
  const series = await findSeries(id);
  if (!series) return { title: TEXT.otherDaily };
  const title = dayName(series, date);
  const made = series.own?.isSetter && (await madeLinks.find(id.slice(OWN_SERIES.length)));
  const [saved] = await gamesIn(await findDaySlot(series, date));
  if (made) return { title, ...fromGame(saved), answer: answerIn(made, numberIn(series, date)) };
  return { title, href: dailyHref(series, date), ...fromGame(saved) };
}

async function findChallenge(id: string): Promise<Known> {
  const made = await madeLinks.find(id);
  const answer = made && answerIn(made, 1);
  if (answer) return { title: joined([TEXT.yourChallenge, isolated(made.round.title ?? '')]), answer };

  const linkOf = (saved: SavedGame): string => {
    const slot = slotOf(saved);
    return slot && 'link' in slot ? slot.link : '';
  };
  const slots = (['challenge', 'own-challenge'] as const).map((of) => gamesIn({ of, link: '' }));
  const saved = (await Promise.all(slots)).flat().find((each) => shortIdOf(linkOf(each)) === id);
  const [visit] = await visits.findAll(id);
  const link = saved ? linkOf(saved) : visit?.link;
  const from = saved?.note?.from ?? visit?.opened.from;
  const title = from ? TEXT.challengeFrom(isolated(from)) : TEXT.challenge;
  return { title, href: link && challengeHref(link), ...fromGame(saved) };
}

/** Never rejects. */
export const findPuzzle = (topic: string, date: string | undefined): Promise<Known> =>
  date ? findDay(topic, date) : findChallenge(topic.slice(CHALLENGE.length));
