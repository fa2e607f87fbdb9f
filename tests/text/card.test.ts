import { expect, test } from 'vitest';
import { lexiconIn } from '../support/lexicon.ts';
import { load } from './lines.ts';

test.each(['de', 'pl'])('the words on the card of %s are accepted guesses', async (code) => {
  const { words } = (await load(code, 'page.ts')).PAGE_TEXT.card;
  for (const word of words) expect(await lexiconIn(code).accepts(word), word).toBe(true);
});
