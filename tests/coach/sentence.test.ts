import { expect, test } from 'vitest';
import { verdictOn } from '../../shared/coach/verdict.ts';
import { sentenceFor } from '../../web/features/coach/sentence.ts';

const word = (text, wordsLeft, progress, more = {}) => ({ text, wordsLeft, progress, hitChance: 0, ...more });
const letter = (text, hitChance, winChance) => ({ text, hitChance, progress: hitChance, winChance });

test.each([
  [
    word('slate', 55.2, 6),
    word('slate', 55.2, 6),
    'Just what the coach would have played: it leaves 55 words on average.',
  ],
  [
    word('moist', 123, 5.4),
    word('slate', 55.2, 6),
    'A fine choice, though the coach would have played SLATE: it leaves 55 words on average, against 123 for MOIST.',
  ],
  [
    word('moist', 50, 4),
    word('slate', 55.2, 6),
    'A fair try, though the coach would have played SLATE: it tells the words apart a little better.',
  ],
  [
    word('light', 2, 1),
    word('flame', 1, 2),
    'Here the coach would have played FLAME: whatever the marks, it settles the answer.',
  ],
  [
    letter('a', 0.5, 0.4),
    letter('t', 0.4, 0.8),
    'Here the coach would have played T: good play from there wins 80% of the time, against 40% for A.',
  ],
  [
    letter('a', 0.5, 0.997),
    letter('t', 0.8, 0.999),
    'A fair try, though the coach would have played T: it keeps a few more ways to win open.',
  ],
  [
    letter('z', 0.001),
    letter('e', 0.999),
    'Here the coach would have played E: its chance of being right was 99%, against 1% for Z.',
  ],
  [
    letter('a', 0.988),
    letter('e', 0.999),
    'A fine choice, though the coach would have played E: it was a shade likelier to be right.',
  ],
])('sentence %#', (played, coach, sentence) => {
  const turn = {
    verdict: verdictOn(played, coach, 100),
    before: { kind: 'known', count: 100 },
    board: { rules: {}, remaining: 3 },
  };
  expect(sentenceFor(turn)).toBe(sentence);
});
