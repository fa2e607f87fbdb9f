// Each sentence of the coach as it reads on screen, and what must hold for it to be true.
// A check gets the position (see `positionOf` in claims.test.ts), then the sentence's moves and numbers.

const TINY = 1e-9;
const MOVE = '([A-Z]+)';
const NUMBER = '([\\d.,]+|no)';

/** In a pattern, `@` is a move and `#` a number. */
export const claim = (pattern, holds) => ({
  pattern: new RegExp(`^${pattern.replaceAll('@', MOVE).replaceAll('#', NUMBER)}\\.$`),
  holds,
});

/** A move or a number, as a pattern caught it. */
export const partOf = (text) =>
  /^[A-Z]/.test(text) ? text.toLowerCase() : Number(text.replace('no', '0').replaceAll(',', ''));

/** Rounded to the nearest, but never to certainty. */
function isPercent(shown, share) {
  if (share < TINY || share > 1 - TINY) return shown === Math.round(100 * share);
  return shown > 0 && shown < 100 && Math.abs(shown - Math.min(99, Math.max(1, 100 * share))) <= 0.5 + TINY;
}

export const isMean = (shown, mean) => Math.abs(shown - mean) <= (mean < 10 ? 0.05 : 0.5) + TINY;

/** Where the coach's search is not exhaustive, it may find less than there is, but never more. */
const isFoundChance = (at, shown, move) =>
  at.isExact ? isPercent(shown, at.winChance(move)) : shown <= Math.max(1, 100 * at.winChance(move) + 0.5);
const isFoundMisses = (at, shown, move) =>
  at.isExact ? shown === at.misses(move) : shown >= at.misses(move);

const isOnly = (at, word) => at.words.join() === word;
const isInOnly = (at, letter) => at.words.length === 1 && at.words[0].includes(letter);

/** By how much the first move is the better one: by its chance to win or, if that is level, by its progress. */
function leadOf(at, first, second) {
  const by = (measure) => measure(first) - measure(second);
  if (Math.abs(by(at.winChance)) > TINY) return by(at.winChance);
  if (at.left === 1) return 0;
  if (at.rules.evil) return -by(at.isWord ? at.meanLeft : at.misses);
  return by(at.isWord && at.left > 2 ? at.bits : at.hitChance);
}

const isAdvice = (at, move) => at.isLegal(move) && (!at.isExact || leadOf(at, move, at.played) > TINY);
const suggestion = (pattern, least, most) =>
  claim(pattern, (at, move) => isAdvice(at, move) && at.skill >= least && at.skill <= most);

/** A claim about the player's move, which comes first. */
const ofYours = (pattern, holds) =>
  claim(pattern, (at, move, ...rest) => move === at.played && holds(at, move, ...rest));

/** A claim that names the coach's move and then the player's. */
const ofBoth = (pattern, holds) =>
  claim(pattern, (at, ...parts) => {
    const [coach, yours] = parts.filter((part) => typeof part === 'string');
    const numbers = parts.filter((part) => typeof part === 'number');
    return coach === at.advised && yours === at.played && holds(at, coach, yours, ...numbers);
  });

export const CLAIMS = {
  same: claim('Just what the coach would have played', (at) => at.advised === at.played && at.skill === 100),
  asGood: claim(
    'Well chosen: at least as good as the coach’s @',
    (at, move) => at.isLegal(move) && (!at.isExact || leadOf(at, at.played, move) > -TINY),
  ),
  fine: suggestion('A fine choice, though the coach would have played @', 85, 99),
  fair: suggestion('A fair try, though the coach would have played @', 60, 84),
  poor: suggestion('Here the coach would have played @', 0, 59),

  yoursOnlyWord: ofYours('Your @ was the only word left on the coach’s list', isOnly),
  yoursInOnlyWord: ofYours('Your @ is in the only word left on the coach’s list', isInOnly),
  yoursCouldWin: ofYours(
    'Your @ had a 1 in # chance of being the answer',
    (at, move, count) => at.words.includes(move) && at.words.length === count,
  ),
  yoursSettles: ofYours(
    'Whatever the marks, your @ settles the answer',
    (at, move) => at.mostLeft(move) === 1 && at.left > 1,
  ),
  yoursLeaves: ofYours('On average, your @ leaves # words?', (at, move, left) =>
    isMean(left, at.meanLeft(move)),
  ),
  yoursLikely: ofYours('The chance that your @ was right was #%', (at, move, chance) =>
    isPercent(chance, at.hitChance(move)),
  ),
  yoursWins: claim(
    'The best play that the coach found wins #% of the time with your @',
    (at, chance, move) => move === at.played && isFoundChance(at, chance, move),
  ),
  yoursKeeps: ofYours('Your @ leaves the opponent # words?', (at, move, left) => left === at.mostLeft(move)),
  yoursMisses: ofYours(
    'Starting with your @, the opponent can be beaten with # miss(?:es)? from here on',
    (at, move, misses) => isFoundMisses(at, misses, move) && misses < at.left,
  ),

  onlyWord: claim('@ was the only word left on its list', isOnly),
  inOnlyWord: claim(
    '@ is in the only word left on its list',
    (at, move) => isInOnly(at, move) && !isInOnly(at, at.played),
  ),
  couldWin: ofBoth(
    'Its @ had a 1 in # chance of being the answer, and your @ was not among the words left',
    (at, coach, yours, count) =>
      at.words.includes(coach) && at.words.length === count && yours.length > 1 && !at.words.includes(yours),
  ),
  safer: ofBoth(
    'The best play that it found wins #% of the time with its @, and #% with your @',
    (at, coach, yours, its, mine) =>
      its > mine && isFoundChance(at, its, coach) && isFoundChance(at, mine, yours),
  ),
  shadeSafer: ofBoth('It found a few more ways to win with its @ than with your @', (at, coach, yours) => {
    const lead = at.winChance(coach) - at.winChance(yours);
    return !at.isExact || (lead > TINY && lead < 0.02);
  }),
  likelier: ofBoth(
    'The chance of being right was #% for its @, and #% for your @',
    (at, coach, yours, its, mine) =>
      its > mine && isPercent(its, at.hitChance(coach)) && isPercent(mine, at.hitChance(yours)),
  ),
  shadeLikelier: ofBoth('Its @ was a shade likelier to be right than your @', (at, coach, yours) => {
    const lead = at.hitChance(coach) - at.hitChance(yours);
    return lead > TINY && lead < 0.02;
  }),
  settles: ofBoth(
    'Whatever the marks, its @ settles the answer, while your @ might leave # words',
    (at, coach, yours, most) => at.mostLeft(coach) === 1 && at.mostLeft(yours) === most,
  ),
  leaves: ofBoth(
    'On average, its @ leaves # words?, and your @ leaves # words?',
    (at, coach, yours, its, mine) =>
      its < mine && isMean(its, at.meanLeft(coach)) && isMean(mine, at.meanLeft(yours)),
  ),
  tellsMore: ofBoth(
    'On average, the marks tell more for its @ than for your @',
    (at, coach, yours) => at.bits(coach) - at.hitChance(coach) > at.bits(yours) - at.hitChance(yours) + TINY,
  ),
  beats: ofBoth(
    'It found a way to beat the opponent with its @, and none with your @',
    (at, coach, yours) => at.winChance(coach) === 1 && (!at.isExact || at.winChance(yours) === 0),
  ),
  keeps: ofBoth(
    'Its @ leaves the opponent # words?, and your @ leaves # words?',
    (at, coach, yours, its, mine) => its < mine && its === at.mostLeft(coach) && mine === at.mostLeft(yours),
  ),
  misses: ofBoth(
    'It found a way to beat the opponent with # miss(?:es)? from its @, and with # miss(?:es)? from your @',
    (at, coach, yours, its, mine) =>
      its < mine && mine < at.left && isFoundMisses(at, its, coach) && isFoundMisses(at, mine, yours),
  ),

  rare: claim(
    'Only rare words fitted by now, and the coach keeps those to itself',
    (at) => at.isRare && at.words.length > 0,
  ),
  stumped: claim(
    'The coach knows no word that fits here, so you were on your own',
    (at) => at.words.length === 0,
  ),
  wholePhrase: claim(
    'The coach reads a phrase word by word, so it cannot judge a try at the whole',
    (at) => at.isPhrase && at.played.length > 1,
  ),
  lastOfPhrase: claim(
    'The last guess had to finish the phrase, which the coach reads only word by word',
    (at) => at.isPhrase && at.left === 1 && at.rules.mode === 'six-guesses',
  ),
  definition: claim(
    'You had the definition to go on and the coach had not, so this guess counts neither for you nor against you',
    (at) => at.hasDefinition && at.skill === undefined,
  ),
  offList: claim(
    'This fitted every clue but is not among the coach’s words, so it is not scored',
    (at) => at.fits(at.played) && !at.words.includes(at.played) && at.skill === undefined,
  ),
  hopeless: claim(
    'By now the coach could find no way to beat the opponent either, so this guess is not scored',
    (at) => at.rules.evil && at.skill === undefined && !(at.isExact && at.canWin()),
  ),

  hintNarrowed: claim(
    'The hint left # words? out of #',
    (at, after, before) => before === at.words.length && after === at.next.words.length,
  ),
  hintIdle: claim(
    'The hint ruled out none of the coach’s words',
    (at) => at.words.join() === at.next.words.join(),
  ),
  hintBeyond: claim(
    'The hint ruled out all the everyday words that were left',
    (at) => !at.isRare && at.next.isRare,
  ),
  hintDefinition: claim(
    'The coach cannot read definitions, so this hint ruled out none of its words',
    (at) => at.step.after.count === at.words.length,
  ),
};
