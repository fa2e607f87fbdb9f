import { expect, test } from 'vitest';
import { readGame } from '../../web/storage/read-game.ts';
import { slotKey, slotOf } from '../../web/storage/slot.ts';
import FIRST from '../fixtures/saved-games-1.json';
import SECOND from '../fixtures/saved-games-2.json';

test.each(Object.entries(SECOND))('a game of version 2 opens as it is: %s', (_, saved) => {
  expect(readGame(saved)).toEqual(saved);
});

test.each([FIRST.won, SECOND.won])(
  'fields that this release does not know are kept, in version $version',
  (saved) => {
    const state = { ...saved.state, rules: { ...saved.state.rules, later: 2 } };
    expect(readGame({ ...saved, later: 1, state })).toMatchObject({ later: 1, state });
  },
);

const undealt = (deal, pending) => ({ ...FIRST['not yet dealt'], slot: deal.mode, deal, pending });

test.each([
  ['a held key waits once', { ...FIRST['on the device'], pending: Array(210).fill({ guess: 'q' }) }, ['q']],
  ['Hangman keeps no blind guess', undealt({ mode: 'classic' }, [{ guess: 'q' }]), []],
  [
    'a first word stays',
    undealt({ mode: 'guess-the-word' }, [{ guess: 'crane' }, { guess: 'slate' }]),
    ['crane'],
  ],
])('from version 1, %s', (_, saved, guesses) => {
  expect(readGame(saved).pending.map(({ guess }) => guess)).toEqual(guesses);
});

test.each([
  ['lives', { of: 'mode', mode: 'lives' }],
  ['daily/classic/2026-12-01', { of: 'daily', series: 'classic', date: '2026-12-01' }],
  ['list/a/word/b', { of: 'list', list: 'a', kind: 'word', game: 'b' }],
  ['c/4-abcd', { of: 'challenge', link: '4-abcd' }],
  ['guest/4-abcd', { of: 'own-challenge', link: '4-abcd' }],
  ['link/a/0/3', { of: 'round', round: 'a', player: '0', entry: '3' }],
  ['guest/a/1/3', { of: 'guest-round', round: 'a', player: '1', entry: '3' }],
  ['guest/1798/2', { of: 'match', match: '1798', turn: '2' }],
])('the slot %s is read and written', (key, slot) => {
  expect([slotOf({ slot: key }), slotKey(slot)]).toEqual([slot, key]);
});
