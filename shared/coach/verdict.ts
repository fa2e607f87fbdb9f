// How one move is scored. docs/coach.md gives the formulas in words.

/** What a move could be expected to achieve, before its reply was known. */
export interface Prospect {
  /** The word or the letter. */
  text: string;
  /** The share of the possible words that good play still wins against. Absent where it is too far off to tell. */
  winChance?: number | undefined;
  /** The chance that it is right: the answer itself, or in Hangman a letter of it. */
  hitChance: number;
  /** Guess the Word: the words that it leaves, on average or, against the evil opponent, at most. */
  wordsLeft?: number;
  /** Bits of information in Guess the Word, and the chance of a hit in Hangman. */
  progress: number;
}

/** Why the coach prefers its move, or that it does not. */
type Reason = 'same' | 'as-good' | 'only-word' | 'safer' | 'could-win' | 'narrower' | 'likelier';

export interface Verdict {
  played: Prospect;
  coach: Prospect;
  reason: Reason;
  /** 0 to 100, from the choice alone. */
  skill: number;
  /** 0 to 100, from the reply alone; 50 is average. Absent where chance had no part. */
  luck: number | undefined;
}

/** Among so few words, the chance of winning at once is the plainest reason for a guess. */
const FEW = 4;

const shareOf = (mine: number, best: number): number => (mine < best ? mine / best : 1);

export function verdictOn(played: Prospect, coach: Prospect, possible: number, luck?: number): Verdict {
  const safety = shareOf(played.winChance ?? 1, coach.winChance ?? 1);
  const isSafer = (played.winChance ?? 1) > (coach.winChance ?? 1);
  const skill = isSafer ? 100 : Math.round(100 * safety * shareOf(played.progress, coach.progress));
  return { played, coach, reason: reasonFor(played, coach, possible, skill), skill, luck };
}

function reasonFor(played: Prospect, coach: Prospect, possible: number, skill: number): Reason {
  if (played.text === coach.text) return 'same';
  if (skill === 100) return 'as-good';
  if (possible === 1) return 'only-word';
  if ((played.winChance ?? 1) < (coach.winChance ?? 1)) return 'safer';
  if (coach.wordsLeft === undefined) return 'likelier';
  return coach.hitChance > played.hitChance && possible <= FEW ? 'could-win' : 'narrower';
}

/** The chance of a worse outcome, plus half the chance of an equal one, out of 100. */
export function luckOf(worse: number, equal: number): number | undefined {
  return equal > 0 && equal < 1 ? Math.round(100 * (worse + equal / 2)) : undefined;
}
