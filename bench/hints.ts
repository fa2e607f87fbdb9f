// The referee's own time for the moves that read a whole answer list, on ours and on one ten times as long.
import { deal } from '../shared/referee/deal.ts';
import { play } from '../shared/referee/play.ts';
import { HINTS } from '../shared/referee/requests.ts';
import { wordsOf } from '../shared/words/word-set.ts';
import { lexicon } from '../tests/support/lexicon.ts';
import type { Row } from './row.ts';
import { ms, quantile, repeat } from './slow-page.ts';

const LENGTH = 7;

async function timeMove(words, request, action) {
  const times = await repeat(21, async () => {
    const game = await deal({ ...request, length: LENGTH }, words, Math.random);
    const start = performance.now();
    await play(game, action, words);
    return performance.now() - start;
  });
  return ms(quantile(times, 0.5));
}

export async function measure(): Promise<Row[]> {
  const ours = await lexicon.answers(LENGTH);
  const tenfold = wordsOf(await lexicon.guesses(LENGTH), LENGTH)
    .slice(0, 10 * ours.length)
    .map((text, at) => ({ text, definition: ours[at % ours.length].definition }));
  const large = { ...lexicon, pool: async () => tenfold };

  const moves = [
    ...HINTS.map((hint) => [`Hint (${hint})`, { mode: 'classic' }, { hint }]),
    ['Evil opponent’s first reply', { mode: 'guess-the-word', evil: true }, { guess: 'lantern' }],
  ];
  const rows = [];
  for (const [name, request, action] of moves) {
    rows.push({
      what: `${name}: ${ours.length} answers; ${tenfold.length}`,
      measured: `${await timeMove(lexicon, request, action)}; ${await timeMove(large, request, action)}`,
      target: 'linear at most',
    });
  }
  return rows;
}
