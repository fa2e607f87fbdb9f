import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { type Game, guessesOf } from '../../shared/game/game.ts';
import { inLanguage, languageOf, WORD_LANGUAGES } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { candidatesOf } from '../../shared/referee/candidates.ts';
import { deal } from '../../shared/referee/deal.ts';
import { largestFamily } from '../../shared/referee/evil.ts';
import { play } from '../../shared/referee/play.ts';
import { pick } from '../../shared/referee/random.ts';
import { keyOf } from '../../shared/words/lexicon.ts';
import { seeded } from '../coach/made-up-lists.ts';
import { lexiconIn } from '../support/lexicon.ts';

test.each(WORD_LANGUAGES)(
  'the opponent keeps the largest family that fits the board, in %s',
  async (code) => {
    const random = seeded(7);
    const lexicon = lexiconIn(code);
    const rules = { ...inLanguage(code), evil: true };
    for (const length of range(WORD_LENGTHS)) {
      const answers = await lexicon.answers(length);
      // As after an update that took the secret off the list.
      const shorter = answers.filter((_, at) => at % 2);
      const sources = [answers, answers, shorter].map((pool) => ({
        pool: async () => pool,
        accepts: async () => true,
      }));
      for (const mode of ['guess-the-word', 'classic']) {
        let game = (await deal({ ...rules, mode, length }, lexicon, random)) as Game;
        while (boardOf(game).status === 'playing') {
          const words = pick(sources, random);
          const fitting = await candidatesOf(boardOf(game), words);
          const word = pick(fitting.length > 0 && random() < 0.5 ? fitting : answers, random).text;
          const guess =
            mode === 'classic' && random() < 0.7 ? pick([...languageOf(rules).letters], random) : word;
          const next = await play(game, { guess }, words);
          if (isRefusal(next)) continue;
          const [key] = largestFamily(game.rules, guessesOf(next.moves).at(-1), fitting.map(keyOf));
          expect(next.secret).toBe(fitting.find((answer) => keyOf(answer) === key)?.text ?? game.secret);
          game = next;
        }
      }
    }
  },
);
