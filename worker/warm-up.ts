// The first run of any code also pays for compiling it. A request has 10 ms of CPU and start-up has a
// second, so each kind of game is rehearsed at start-up, where the clock, randomness and keys are off limits.
import * as v from 'valibot';
import { addDays } from '../shared/calendar.ts';
import { type LanguageCode, WORD_LANGUAGES } from '../shared/game/language.ts';
import { range } from '../shared/game/modes.ts';
import { MAX_DAYS } from '../shared/links/limits.ts';
import { type Round, RoundSchema } from '../shared/links/round.ts';
import { deal } from '../shared/referee/deal.ts';
import { play, show } from '../shared/referee/play.ts';
import { shuffled } from '../shared/referee/random.ts';
import { type Action, ActionSchema, type Deal, DealSchema } from '../shared/referee/requests.ts';
import { FIRST_DAILY } from '../shared/series.ts';
import { categoryNamesOf } from '../shared/words/categories.ts';
import { accepted } from './failure.ts';
import { lexiconOf } from './lexicon.ts';
import { pack, unpack } from './link-packing.ts';
import { checked, outsideDictionary, told } from './routes/links.ts';

const HINTS: Action[] = [{ hint: 'definition' }, { hint: 'count' }, { hint: 'letter' }, { giveUp: true }];

const OPENERS: Action[] = ['crane', 'moist', 'bulky', 'fudge', 'whelp'].map((guess) => ({ guess }));

type Rehearsal = [Deal, ...Action[]];

const first = (): number => 0;

const REHEARSALS: Rehearsal[] = [
  [{ mode: 'guess-the-word', difficulty: 'strict', evil: true }, { guess: 'crane' }, { hint: 'count' }],
  [{ mode: 'guess-the-word', level: 'easy' }, { guess: 'crane' }, ...HINTS],
  [{ mode: 'guess-the-word', boards: 32 }, ...OPENERS, ...HINTS],
  [{ mode: 'guess-the-word', secrets: ['crane', 'Those'] }, { guess: 'those' }, { guess: 'crane' }],
  [{ mode: 'classic', length: 5, evil: true }, { guess: 'q' }, { guess: 'crane' }, { guess: 'e' }],
  [{ mode: 'classic', category: 'starter' }, ...HINTS],
  // A pattern is compiled apart for Latin-1 and for wider text, and again on its second use.
  [{ mode: 'classic', secret: 'Crème brûlée' }, { guess: 'É ' }, { guess: 'crème brûlée' }],
  [{ mode: 'classic', secret: 'l’été à Győr' }, { guess: 'ő ' }, { guess: 'l’été à Győr' }],
];

/** Each language has patterns and a masking of its own, and its letters may be wider than Latin-1. */
async function rehearsalsIn(language: LanguageCode): Promise<Rehearsal[]> {
  const length = 8;
  const word = { mode: 'guess-the-word', language, length } as const;
  const answers = await lexiconOf(word).pool({ ...word, source: 'random', budget: length }, length);
  const guess = (answers.findLast(({ text }) => /[^a-z]/i.test(text)) ?? answers.at(-1))?.text ?? '';
  const [category] = categoryNamesOf(word);
  return [
    [word, { hint: 'definition' }, { hint: 'count' }, { guess }],
    [{ ...word, evil: true }, { guess }],
    [{ mode: 'classic', language, length, evil: true }, { guess: guess.charAt(0) }, { guess }],
    [{ mode: 'classic', language, category }, { hint: 'definition' }, { hint: 'count' }, { giveUp: true }],
  ];
}

/** The largest board of all has 16,000 marks, for which the marking must have been optimised. */
async function longestRehearsal(): Promise<Rehearsal> {
  const largest = { mode: 'guess-the-word', boards: 32, length: 12 } as const;
  const answers = await lexiconOf({}).pool({ ...largest, source: 'random', budget: 43 }, largest.length);
  return [largest, ...answers.slice(-43).map(({ text }) => ({ guess: text }))];
}

/** Throws at a refusal, which would otherwise leave the rest of that game cold without a sign. */
export async function rehearse([request, ...actions]: Rehearsal): Promise<void> {
  const lexicon = lexiconOf(request);
  let game = accepted(await deal(v.parse(DealSchema, request), lexicon, first));
  for (const action of actions) game = accepted(await play(game, v.parse(ActionSchema, action), lexicon));
  JSON.stringify(await show(game, lexicon));
}

/** A year's entries go through each step 366 times in one request. */
function rehearseLink(rules: Partial<Round>, secret: string, clue: string): void {
  const entries = Array(MAX_DAYS).fill({ secret, clue });
  const round = checked(v.parse(RoundSchema, { ...rules, from: 'Ann', start: FIRST_DAILY, entries }));
  outsideDictionary(round);
  JSON.stringify(told({ ...(unpack(pack(round)) as Round), size: MAX_DAYS }));
}

export async function warmUp(): Promise<void> {
  for (const rehearsal of [...REHEARSALS, await longestRehearsal()]) await rehearse(rehearsal);
  for (const language of WORD_LANGUAGES)
    for (const rehearsal of await rehearsalsIn(language)) await rehearse(rehearsal);
  v.parse(DealSchema, { mode: 'classic', date: addDays(FIRST_DAILY, 1) });
  shuffled(range({ min: 1, max: 1000 }), first);

  rehearseLink({ mode: 'classic' }, 'l’été à Győr', 'Где? There');
  rehearseLink({ mode: 'classic' }, 'Crème brûlée à la mode', 'A pudding');
  rehearseLink({ mode: 'guess-the-word', language: 'ru' }, 'Ёлка', 'Дерево');
  rehearseLink({ mode: 'guess-the-word', boards: 4 }, 'crane those moist bulky', 'Four words');
  rehearseLink({ mode: 'guess-the-word' }, 'crane', 'A bird');
}
